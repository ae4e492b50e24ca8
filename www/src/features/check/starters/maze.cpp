#include <bits/stdc++.h>
using namespace std;

int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};

int main() {
    int h, w, answer = -1;
    cin >> h >> w;
    vector<string> grid(h);
    vector dist(h, vector<int>(w, -1));
    queue<tuple<int, int, int>> q;
    for (int r = 0; r < h; r++) {
        cin >> grid[r];
        for (int c = 0; c < w; c++)
            if (grid[r][c] == '0') {
                dist[r][c] = 0;
                q.push({r, c, 0});
            }
    }
    for (; !q.empty() && answer < 0; q.pop()) {
        auto [r, c, keys] = q.front();
        if (grid[r][c] == '1') answer = dist[r][c];
        if (islower(grid[r][c]))
            keys |= 1 << (grid[r][c] - 'a');
        for (int d = 0; d < 4; d++) {
            int y = r + dr[d], x = c + dc[d];
            if (y < 0 || y >= h || x < 0 || x >= w)
                continue;
            char t = grid[y][x];
            if (t == '#' || dist[y][x] >= 0) continue;
            if (isupper(t) && !(keys >> (t - 'A') & 1))
                continue;
            dist[y][x] = dist[r][c] + 1;
            q.push({y, x, keys});
        }
    }
    // A printed grid is laid on the map
    for (auto& row : dist) {
        for (int cell : row) cerr << cell << ' ';
        cerr << '\n';
    }
    cout << answer << '\n';
}
