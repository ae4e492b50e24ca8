#include <bits/stdc++.h>
using namespace std;

int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};

void solve() {
    int h, w, count = 0;
    cin >> h >> w;
    // A ring of floor around the building
    vector<string> grid(h + 2, string(w + 2, '.'));
    for (int r = 1; r <= h; r++)
        for (int c = 1; c <= w; c++) cin >> grid[r][c];
    h += 2, w += 2;
    string keys;
    cin >> keys;
    vector visited(h, vector<bool>(w));
    visited[0][0] = true;
    queue<pair<int, int>> q({{0, 0}});
    for (; !q.empty(); q.pop()) {
        auto [r, c] = q.front();
        if (grid[r][c] == '$') count++;
        if (islower(grid[r][c])) keys += grid[r][c];
        for (int d = 0; d < 4; d++) {
            int y = r + dr[d], x = c + dc[d];
            if (y < 0 || y >= h || x < 0 || x >= w)
                continue;
            char t = grid[y][x];
            if (t == '*' || visited[y][x]) continue;
            visited[y][x] = true;
            if (isupper(t) &&
                keys.find(tolower(t)) == string::npos)
                continue;
            q.push({y, x});
        }
    }
    // A printed grid is laid on the map
    for (auto& row : visited) {
        for (bool cell : row) cerr << cell;
        cerr << '\n';
    }
    cout << count << '\n';
}

int main() {
    int cases;
    cin >> cases;
    while (cases--) solve();
}
