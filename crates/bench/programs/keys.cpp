#include <bits/stdc++.h>
using namespace std;

int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
char grid[102][102];
bool seen[102][102];

int main() {
    ios::sync_with_stdio(false);
    int cases, h, w;
    for (cin >> cases; cases-- && cin >> h >> w;) {
        memset(grid, '.', sizeof grid);
        memset(seen, 0, sizeof seen);
        for (int r = 1; r <= h; r++)
            for (int c = 1; c <= w; c++) cin >> grid[r][c];
        string held;
        cin >> held;
        set<char> keys(held.begin(), held.end());
        vector<pair<int, int>> waiting[26];
        queue<pair<int, int>> q;
        int found = 0;
        seen[0][0] = true;
        for (q.push({0, 0}); !q.empty(); q.pop()) {
            auto [r, c] = q.front();
            char tile = grid[r][c];
            if (isupper(tile) && !keys.count(tolower(tile))) {
                waiting[tile - 'A'].push_back({r, c});
                continue;
            }
            found += tile == '$';
            if (islower(tile) && keys.insert(tile).second)
                for (auto door : waiting[tile - 'a']) q.push(door);
            for (int d = 0; d < 4; d++) {
                int y = r + dr[d], x = c + dc[d];
                if (y < 0 || x < 0 || y > h + 1 || x > w + 1 || seen[y][x] || grid[y][x] == '*') continue;
                seen[y][x] = true;
                q.push({y, x});
            }
        }
        cout << found << '\n';
    }
}
