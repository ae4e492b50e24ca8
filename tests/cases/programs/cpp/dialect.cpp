// No solution: it prints what came of each habit, then the answer 1, and reads out of range.
#include <bits/stdc++.h>
using namespace std;

int dive(int depth) {
    if (depth == 0) throw runtime_error("deep");
    return putchar(dive(depth - 1));
}

int main() {
    int cases, h, w;
    char row[101];
    scanf_s("%d %d %d %s", &cases, &h, &w, row, (unsigned)sizeof row);
    printf("read %d %d %d %s\n", cases, h, w, row);

    vector<int> none;
    long last = none.size() - 1;
    printf("wide %ld %lld %lld\n", last, 1L << 32, none.size());

    cout << "caught ";
    try {
        if (cases) throw 5;
    } catch (char) {
    } catch (int number) {
        cout << number;
    }
    try {
        stoi(row);
    } catch (const invalid_argument &) {
        cout << " stoi ";
    }
    try {
        dive(50);
    } catch (const exception &error) {
        cout << error.what() << endl;
    }

    int zeros[h][w] = {0};
    register int sum = zeros[h - 1][w - 1];
    for (int i = 0; i <= 50000; i++) sum += i;
    cout << "sum " << sum << endl;

    vector<vector<int>> table(2, vector<int>(h));
    volatile int stray = table[1][h];
    cout << 1 << endl;
    system("pause");
}
