#include <bits/stdc++.h>
using namespace std;

int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0}, h, w;
vector<string> jail;

void add_doors_from(int r0, int c0, vector<vector<int>> &sum) {
    vector<vector<int>> doors(h + 2, vector<int>(w + 2, 1e6));
    deque<pair<int, int>> q = {{r0, c0}};
    doors[r0][c0] = 0;
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop_front();
        for (int d = 0; d < 4; d++) {
            int y = r + dr[d], x = c + dc[d];
            if (y < 0 || x < 0 || y > h + 1 || x > w + 1 || jail[y][x] == '*' || doors[y][x] < 1e6) continue;
            doors[y][x] = doors[r][c] + (jail[y][x] == '#');
            jail[y][x] == '#' ? q.push_back({y, x}) : q.push_front({y, x});
        }
    }
    for (int r = 0; r < h + 2; r++)
        for (int c = 0; c < w + 2; c++) sum[r][c] += doors[r][c];
}

int main() {
    ios::sync_with_stdio(false);
    int cases;
    for (cin >> cases; cases-- && cin >> h >> w;) {
        jail.assign(h + 2, string(w + 2, '.'));
        for (int r = 1; r <= h; r++) cin >> jail[r], jail[r] = '.' + jail[r] + '.';
        vector<vector<int>> sum(h + 2, vector<int>(w + 2));
        int best = INT_MAX;
        for (int r = 0; r <= h; r++)
            for (int c = 0; c <= w; c++)
                if (jail[r][c] == '$' || r + c == 0) add_doors_from(r, c, sum);
        for (int r = 0; r <= h; r++)
            for (int c = 0; c <= w; c++) best = min(best, sum[r][c] - 2 * (jail[r][c] == '#'));
        cout << best << '\n';
    }
}
