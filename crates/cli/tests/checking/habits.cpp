// A right program for Maze, with every habit that a plain `g++ habits.cpp` refuses or trips over.
#include <cmath>
#include <cstdio>
#include <variant>
using namespace std;

char grid[51][52];
int visit[50][50][64], rows[160000], columns[160000], held[160000];
int y1, x1;

// Needs some 20 MB of stack.
int dive(int depth) {
  volatile char frame[1000] = {1};
  return depth ? dive(depth - 1) * frame[0] : 0;
}

int main() {
#ifndef ONLINE_JUDGE
  freopen("/no/such/folder/input.txt", "r", stdin);
#endif
  char height[8];
  int h, w, count = dive(20000);
  scanf_s("%s %d ", height, (unsigned)sizeof height, &w);
  sscanf(height, "%d", &h);
  for (int y = 0; y < h; y++) {
    gets(grid[y]);
    for (int x = 0; x < w; x++)
      if (grid[y][x] == '0') visit[y][x][0] = 1, rows[count] = y, columns[count++] = x;
  }
  for (int at = 0; at < count; at++) {
    int y = rows[at], x = columns[at], moves = visit[y][x][held[at]];
    if (grid[y][x] == '1') return printf("%d\n", moves - 1), 0;
    for (int way = 0; way < 4; way++) {
      y1 = y + "1102"[way] - '1', x1 = x + "0211"[way] - '1';
      if (y1 < 0 || y1 >= h || x1 < 0 || x1 >= w) continue;
      int tile = grid[y1][x1], keys = held[at] | (tile >= 'a' ? 1 << (tile - 'a') : 0);
      bool is_locked = tile >= 'A' && tile <= 'F' && !(keys >> (tile - 'A') & 1);
      if (tile == '#' || is_locked || visit[y1][x1][keys]) continue;
      visit[y1][x1][keys] = moves + 1, rows[count] = y1, columns[count] = x1, held[count++] = keys;
    }
  }
  puts("-1");
}
