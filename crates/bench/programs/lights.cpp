#include <bits/stdc++.h>
using namespace std;

int dr[] = {1, 0, -1, 0}, dc[] = {0, 1, 0, -1};
vector<pair<int, int>> switches[101][101];
bool lit[102][102], near[102][102];

int main() {
    int n, m, rooms = 1;
    scanf("%d %d", &n, &m);
    for (int r, c, y, x; m-- && scanf("%d %d %d %d", &r, &c, &y, &x);) switches[r][c].push_back({y, x});
    queue<pair<int, int>> q;
    lit[1][1] = near[1][1] = true;
    for (q.push({1, 1}); !q.empty(); q.pop()) {
        auto [r, c] = q.front();
        for (auto [y, x] : switches[r][c]) {
            if (lit[y][x]) continue;
            lit[y][x] = true, rooms++;
            if (near[y][x]) q.push({y, x});
        }
        for (int d = 0; d < 4; d++) {
            int y = r + dr[d], x = c + dc[d];
            if (!near[y][x] && lit[y][x]) q.push({y, x});
            near[y][x] = true;
        }
    }
    printf("%d\n", rooms);
}
