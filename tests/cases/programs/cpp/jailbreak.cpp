// Uses file streams, exceptions and a 64-bit long.
#include <algorithm>
#include <deque>
#include <fstream>
#include <stdexcept>
#include <string>
#include <vector>
using namespace std;

const long FAR = 1L << 40;
typedef vector<vector<long>> Table;

struct Meeting {
    long doors;
    bool operator<(const Meeting &other) { return doors < other.doors; }
};

vector<string> jail;

Table search_from(int y, int x) {
    Table doors(jail.size(), vector<long>(jail[0].size(), FAR));
    deque<pair<int, int>> todo = {{y, x}};
    doors[y][x] = 0;
    while (!todo.empty()) {
        auto [r, c] = todo.front();
        todo.pop_front();
        for (auto [y, x] : {pair{r + 1, c}, {r - 1, c}, {r, c + 1}, {r, c - 1}}) {
            char tile;
            try {
                tile = jail.at(y).at(x);
            } catch (const logic_error &) {
                continue;
            }
            if (tile == '*' || doors[y][x] != FAR) continue;
            doors[y][x] = doors[r][c] + (tile == '#');
            if (tile == '#') todo.push_back({y, x});
            else todo.push_front({y, x});
        }
    }
    return doors;
}

int main() {
    ifstream in("input.txt");
    ofstream out("output.txt");
    int cases, h, w;
    for (in >> cases; cases-- && in >> h >> w;) {
        jail.assign(h + 2, string(w + 2, '.'));
        vector<Table> tables;
        for (int y = 1; y <= h; y++)
            for (int x = 1; x <= w; x++) in >> jail[y][x];
        for (int y = 0; y <= h; y++)
            for (int x = 0; x <= w; x++)
                if (jail[y][x] == '$' || y + x == 0) tables.push_back(search_from(y, x));
        vector<Meeting> meetings;
        for (int y = 0; y <= h; y++)
            for (int x = 0; x <= w; x++) {
                long sum = tables[0][y][x] + tables[1][y][x] + tables[2][y][x];
                meetings.push_back({sum - 2 * (jail[y][x] == '#')});
            }
        sort(meetings.begin(), meetings.end());
        out << meetings[0].doors << '\n';
    }
}
