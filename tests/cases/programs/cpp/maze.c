/* C that is not valid C++. */
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    int y, x, keys, moves;
} State;

char map[50][51];
char seen[50][50][64];
int dy[] = {1, -1, 0, 0}, dx[] = {0, 0, 1, -1};

int main(void) {
    int h, w, head = 0, tail = 0;
    State *queue = malloc(50 * 50 * 64 * sizeof(State));
    scanf("%d %d", &h, &w);
    for (int y = 0; y < h; y++) {
        scanf("%s", map[y]);
        for (int x = 0; x < w; x++)
            if (map[y][x] == '0') {
                queue[tail++] = (State){y, x, 0, 0};
                seen[y][x][0] = 1;
            }
    }
    while (head < tail) {
        State at = queue[head++];
        if (map[at.y][at.x] == '1') {
            printf("%d\n", at.moves);
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            State new = {at.y + dy[d], at.x + dx[d], at.keys, at.moves + 1};
            if (new.y < 0 || new.y >= h || new.x < 0 || new.x >= w) continue;
            char tile = map[new.y][new.x];
            if (tile == '#') continue;
            if (tile >= 'a' && tile <= 'f') new.keys |= 1 << (tile - 'a');
            if (tile >= 'A' && tile <= 'F' && !(new.keys >> (tile - 'A') & 1)) continue;
            if (seen[new.y][new.x][new.keys]) continue;
            seen[new.y][new.x][new.keys] = 1;
            queue[tail++] = new;
        }
    }
    puts("-1");
    return 0;
}
