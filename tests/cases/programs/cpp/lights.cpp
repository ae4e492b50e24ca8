// Uses USACO's files, and names that the standard library has in headers which it does not include.
#include <cstdio>
#include <cstring>
#include <queue>
#include <vector>
using namespace std;

struct Room {
    int x, y;
};

vector<Room> map[101][101];
int x1, y1, x2, y2;
int dx[4] = {1, -1, 0, 0}, dy[4] = {0, 0, 1, -1};

main() {
    freopen("lightson.in", "r", stdin);
    freopen("lightson.out", "w", stdout);
    long n, m, count = 1;
    scanf("%ld %ld", &n, &m);
    while (m--) {
        scanf("%d %d %d %d", &x1, &y1, &x2, &y2);
        map[x1][y1].push_back({x2, y2});
    }
    bool lit[n + 2][n + 2], seen[n + 2][n + 2];
    memset(lit, 0, sizeof lit);
    memset(seen, 0, sizeof seen);
    lit[1][1] = seen[1][1] = true;
    queue<Room> todo;
    todo.push({1, 1});
    auto enter = [&](int x, int y, bool &mark) {
        if (!mark) todo.push({x, y});
        mark = true;
    };
    while (!todo.empty()) {
        Room at = todo.front();
        todo.pop();
        for (Room to : map[at.x][at.y]) {
            count += !lit[to.x][to.y];
            lit[to.x][to.y] = true;
            for (int d = 0; d < 4; d++)
                if (seen[to.x + dx[d]][to.y + dy[d]]) enter(to.x, to.y, seen[to.x][to.y]);
        }
        for (int d = 0; d < 4; d++) {
            int x = at.x + dx[d], y = at.y + dy[d];
            if (lit[x][y]) enter(x, y, seen[x][y]);
        }
    }
    printf("%ld\n", count);
}
