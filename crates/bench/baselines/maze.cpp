// Maze as it is solved in a contest: a breadth-first search over (row, column, keys).
// Given a number, it solves its input that often and prints the least time in seconds.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <queue>
#include <string>
#include <vector>

struct State {
  int row, col, keys, moves;
};

static int fewest_moves(int height, int width, const std::vector<const char *> &map) {
  std::queue<State> queue;
  int letters = 0;
  for (int row = 0; row < height; row++) {
    for (int col = 0; col < width; col++) {
      char tile = map[row][col];
      if (tile == '0') queue.push({row, col, 0, 0});
      if (tile >= 'a') letters = std::max(letters, tile - 'a' + 1);
    }
  }
  std::vector<char> visited((size_t)height * width << letters);
  const int down[] = {-1, 1, 0, 0}, right[] = {0, 0, -1, 1};
  for (; !queue.empty(); queue.pop()) {
    State here = queue.front();
    for (int way = 0; way < 4; way++) {
      int row = here.row + down[way], col = here.col + right[way], keys = here.keys;
      if (row < 0 || row >= height || col < 0 || col >= width) continue;
      char tile = map[row][col];
      if (tile == '#') continue;
      if (tile == '1') return here.moves + 1;
      if (tile >= 'a') keys |= 1 << (tile - 'a');
      if (tile >= 'A' && tile <= 'Z' && !(keys >> (tile - 'A') & 1)) continue;
      char &seen = visited[((size_t)keys * height + row) * width + col];
      if (seen) continue;
      seen = 1;
      queue.push({row, col, keys, here.moves + 1});
    }
  }
  return -1;
}

static std::string answers(const std::string &input) {
  std::string output;
  for (char *at = const_cast<char *>(input.c_str());;) {
    int height = strtol(at, &at, 10), width = strtol(at, &at, 10);
    if (height == 0) return output;
    std::vector<const char *> map;
    for (int row = 0; row < height; row++, at += width) {
      while (*at <= ' ') at++;
      map.push_back(at);
    }
    output += std::to_string(fewest_moves(height, width, map)) + '\n';
  }
}

int main(int argc, char **argv) {
  std::string input;
  char chunk[1 << 16];
  while (size_t length = fread(chunk, 1, sizeof chunk, stdin)) input.append(chunk, length);
  if (argc == 1) return fputs(answers(input).c_str(), stdout) < 0;

  std::chrono::duration<double> least(1e9);
  for (int run = 0; run < atoi(argv[1]); run++) {
    auto start = std::chrono::steady_clock::now();
    if (answers(input).empty()) return 1;
    least = std::min<decltype(least)>(least, std::chrono::steady_clock::now() - start);
  }
  printf("%.9f\n", least.count());
}
