#include <bits/stdc++.h>
using namespace std;

int dr[] = {1, 0, -1, 0}, dc[] = {0, 1, 0, -1};
// Rooms count from 1
vector<pair<int, int>> switches[102][102];
bool lit[102][102], visited[102][102];
int rooms = 1;

void walk(int r, int c) {
    visited[r][c] = true;
    for (auto [y, x] : switches[r][c]) {
        if (!lit[y][x]) rooms++;
        lit[y][x] = true;
    }
    for (int d = 0; d < 4; d++) {
        int y = r + dr[d], x = c + dc[d];
        if (lit[y][x] && !visited[y][x]) walk(y, x);
    }
}

int main() {
    int n, m, r, c, y, x;
    cin >> n >> m;
    while (m--) {
        cin >> r >> c >> y >> x;
        switches[r][c].push_back({y, x});
    }
    lit[1][1] = true;
    walk(1, 1);
    // A printed grid is laid on the map
    for (r = 1; r <= n; r++) {
        for (c = 1; c <= n; c++) cerr << visited[r][c];
        cerr << '\n';
    }
    cout << rooms << '\n';
}
