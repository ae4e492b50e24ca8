#include <bits/stdc++.h>
using namespace std;

int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0}, moves[50][50][64];
string maze[50];

int main() {
    int h, w;
    cin >> h >> w;
    memset(moves, -1, sizeof moves);
    queue<tuple<int, int, int>> q;
    for (int r = 0; r < h; r++) {
        cin >> maze[r];
        if (int c = maze[r].find('0'); c >= 0) q.push({r, c, moves[r][c][0] = 0});
    }
    for (; !q.empty(); q.pop()) {
        auto [r, c, held] = q.front();
        if (maze[r][c] == '1') return cout << moves[r][c][held] << endl, 0;
        for (int d = 0; d < 4; d++) {
            int y = r + dr[d], x = c + dc[d];
            if (y < 0 || x < 0 || y >= h || x >= w) continue;
            char tile = maze[y][x];
            int keys = islower(tile) ? held | 1 << (tile - 'a') : held;
            if (tile == '#' || moves[y][x][keys] >= 0 || (isupper(tile) && !(keys >> (tile - 'A') & 1))) continue;
            moves[y][x][keys] = moves[r][c][held] + 1;
            q.push({y, x, keys});
        }
    }
    cout << -1 << endl;
}
