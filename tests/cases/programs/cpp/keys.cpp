// Recurses over the whole map, in the dialect of GCC and C++14.
#pragma GCC optimize("O3,unroll-loops")
#include <bits/stdc++.h>
using namespace std;

int h, w;
char board[102][103];
bool visit[102][102];
long held;
vector<pair<int, int>> waiting[26];
const int dy[] = {0, 0, 1, -1}, dx[] = {1, -1, 0, 0};

int flood(int y, int x) {
    if (y < 0 || x < 0 || y > h + 1 || x > w + 1 || visit[y][x]) return 0;
    char tile = board[y][x];
    if (tile == '*') return 0;
    if (isupper(tile) && !(held >> (tile - 'A' + 32) & 1)) {
        waiting[tile - 'A'].push_back({y, x});
        return 0;
    }
    visit[y][x] = true;
    int found = tile == '$';
    if (islower(tile) && !(held >> (tile - 'a' + 32) & 1)) {
        held |= 1L << (tile - 'a' + 32);
        auto &doors = waiting[tile - 'a'];
        for (long i = doors.size() - 1; i >= 0; i--) found += flood(doors[i].first, doors[i].second);
    }
    for (int d = 0; d < __gcd(8, 12); d++) found += flood(y + dy[d], x + dx[d]);
    return found;
}

int main() {
    ios_base::sync_with_stdio(false);
    cin.tie(NULL);
    int cases;
    cin >> cases;
    while (cases--) {
        cin >> h >> w;
        memset(board, '.', sizeof board);
        memset(visit, 0, sizeof visit);
        for (auto &doors : waiting) doors.clear();
        for (int y = 1; y <= h; y++) cin >> board[y] + 1;
        string keys;
        cin >> keys;
        held = 0;
        for (char key : keys)
            if (key != '0') held |= 1L << (key - 'a' + 32);
        cout << flood(0, 0) << endl;
    }
}
