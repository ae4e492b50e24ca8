// What `sync_with_stdio(false)` does in GCC's library, and not in libc++: `cin` and `cout` get buffers
// of their own. That makes them fast, and breaks a program that uses `scanf` or `printf` as well.

#include <bits/stdc++.h>
#include <unistd.h>

namespace {

constexpr int BUFFER_BYTES = 8191;

class Reader : public std::streambuf {
  char buffer[BUFFER_BYTES];

  int_type underflow() override {
    ssize_t count = read(STDIN_FILENO, buffer, sizeof buffer);
    if (count <= 0) return EOF;
    setg(buffer, buffer, buffer + count);
    return traits_type::to_int_type(buffer[0]);
  }
};

class Writer : public std::streambuf {
  char buffer[BUFFER_BYTES];

  int sync() override {
    if (pptr() != pbase()) write(STDOUT_FILENO, pbase(), pptr() - pbase());
    setp(buffer, buffer + sizeof buffer);
    return 0;
  }

  int_type overflow(int_type symbol) override {
    sync();
    return symbol == EOF ? 0 : sputc(symbol);
  }
};

}  // namespace

// The linker sends calls of `std::ios_base::sync_with_stdio` here.
extern "C" bool __wrap__ZNSt3__28ios_base15sync_with_stdioEb(bool wanted) {
  static bool is_synced = true;
  if (wanted || !is_synced) return is_synced;
  is_synced = false;
  // A judge's output is a file, so `printf` too holds its text back until the end.
  static char held[4096];
  fflush(stdout);
  setvbuf(stdout, held, _IOFBF, sizeof held);
  // Never deleted, since `cout` is flushed after all destructors.
  std::cin.rdbuf(new Reader);
  std::cout.rdbuf(new Writer);
  return true;
}
