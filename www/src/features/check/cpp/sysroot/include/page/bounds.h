// Bounds checks for the containers, into which plugins/libcxx-patches.ts puts these types.
//
// libc++'s own hardening knows neither the index nor the caller's line. A default argument is
// evaluated at the call, so a parameter that is converted or left out can bring the line along.
#pragma once

#include <__type_traits/is_convertible.h>
#include <page/host.h>

#define PAGE_INLINE __attribute__((always_inline)) constexpr

// The library's own calls come from a full path, and get line 0.
PAGE_INLINE int __page_own_line(const char *file, int line) { return file[0] == '/' ? 0 : line; }

struct __page_index {
  using size_type = __SIZE_TYPE__;

  size_type value;
  int line, column;

  template <class Number>
    requires std::is_convertible_v<Number, size_type>
  PAGE_INLINE __page_index(Number value, const char *file = __builtin_FILE(),
                           int line = __builtin_LINE(), int column = __builtin_COLUMN())
      : value(value), line(__page_own_line(file, line)), column(column) {}

  PAGE_INLINE size_type checked(size_type length) const {
    if (value >= length && line) __page_out_of_range(line, column, value, length);
    return value;
  }

  // A string may be read at its end, where it has a null character.
  PAGE_INLINE size_type checked_in_string(size_type length) const {
    return value == length ? value : checked(length);
  }

  PAGE_INLINE size_type checked_by_at(size_type length) const {
    if (value >= length && line) __page_refused_index(line, column, value, length);
    return value;
  }
};

struct __page_caller {
  int line;

  PAGE_INLINE __page_caller(const char *file = __builtin_FILE(), int line = __builtin_LINE())
      : line(__page_own_line(file, line)) {}

  PAGE_INLINE void check(bool is_empty) const {
    if (is_empty && line) __page_empty(line);
  }
};
