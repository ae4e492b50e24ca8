// GCC's header of headers, which libc++ lacks. It is precompiled, and every C++ program gets it.
// The headers that few programs need are added where they are used: see `rareHeaders` in dialect.ts.
#pragma once

#include <cassert>
#include <cctype>
#include <cerrno>
#include <cfloat>
#include <cinttypes>
#include <climits>
#include <clocale>
#include <cmath>
#include <cstdarg>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>

#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <compare>
#include <concepts>
#include <deque>
#include <exception>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <new>
#include <numeric>
#include <optional>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <typeinfo>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include <page/extensions.h>

namespace std {

template <class Integer>
constexpr Integer __gcd(Integer a, Integer b) {
  return b == 0 ? a : std::__gcd(b, Integer(a % b));
}

template <class Integer>
constexpr Integer __lg(Integer n) {
  return 63 - __builtin_clzll(n);
}

}  // namespace std
