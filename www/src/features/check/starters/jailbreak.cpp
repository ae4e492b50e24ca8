#include <bits/stdc++.h>
using namespace std;

int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
int h, w;
vector<string> grid;

vector<vector<int>> bfs(int r0, int c0) {
    vector dist(h, vector<int>(w, -1));
    dist[r0][c0] = 0;
    queue<pair<int, int>> q({{r0, c0}});
    for (; !q.empty(); q.pop()) {
        auto [r, c] = q.front();
        for (int d = 0; d < 4; d++) {
            int y = r + dr[d], x = c + dc[d];
            if (y < 0 || y >= h || x < 0 || x >= w)
                continue;
            if (grid[y][x] == '*' || dist[y][x] >= 0)
                continue;
            dist[y][x] = dist[r][c] + (grid[y][x] == '#');
            q.push({y, x});
        }
    }
    // A printed grid is laid on the map
    for (auto& row : dist) {
        for (int cell : row) cerr << cell << ' ';
        cerr << '\n';
    }
    return dist;
}

void solve() {
    cin >> h >> w;
    grid.assign(h + 2, string(w + 2, '.'));
    for (int r = 1; r <= h; r++)
        for (int c = 1; c <= w; c++) cin >> grid[r][c];
    h += 2, w += 2;
    vector<vector<vector<int>>> tables = {bfs(0, 0)};
    for (int r = 0; r < h; r++)
        for (int c = 0; c < w; c++)
            if (grid[r][c] == '$')
                tables.push_back(bfs(r, c));
    int best = 1e9;
    for (int r = 0; r < h; r++)
        for (int c = 0; c < w; c++) {
            if (tables[0][r][c] < 0) continue;
            int total = grid[r][c] == '#' ? -2 : 0;
            for (auto& t : tables) total += t[r][c];
            best = min(best, total);
        }
    cout << best << '\n';
}

int main() {
    int cases;
    cin >> cases;
    while (cases--) solve();
}
