// What students' own compilers offer beyond the standard. src/extensions.c defines it.
#pragma once

// GCC takes `int a[n] = {0}`, which mending.ts makes `int a[n], __PAGE_ZERO(a)`. That declares a
// pointer, whose initialiser clears the array. Classes are left to their constructors.
#ifdef __cplusplus
#define __PAGE_IS_PLAIN(pointer) __is_trivial(__remove_pointer(decltype(pointer)))
#define __PAGE_NULL nullptr
#else
#define __PAGE_IS_PLAIN(pointer) 1
#define __PAGE_NULL (void *)0
#endif
#define __PAGE_ZERO(array) \
  *__zero_##array = (__builtin_memset(array, 0, __PAGE_IS_PLAIN(__zero_##array) * sizeof array), __PAGE_NULL)

#ifdef __cplusplus
extern "C" {
#endif

char *gets(char *line);
char *gets_s(char *line, __SIZE_TYPE__ size);
int printf_s(const char *format, ...) __attribute__((format(printf, 1, 2)));
int scanf_s(const char *format, ...);

#ifdef __cplusplus
}
#endif
