// All weak, since a program may define them for itself.

#include <limits.h>
#include <page/extensions.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define WEAK __attribute__((weak))
#define MOST_TARGETS 32

WEAK char *gets_s(char *line, size_t size) {
  if (!fgets(line, size, stdin)) return NULL;
  line[strcspn(line, "\n")] = '\0';
  return line;
}

WEAK char *gets(char *line) { return gets_s(line, INT_MAX); }

WEAK int printf_s(const char *format, ...) {
  va_list values;
  va_start(values, format);
  int printed = vprintf(format, values);
  va_end(values);
  return printed;
}

// Microsoft's `scanf`, in which a size follows the target of each %s, %c and %[.
WEAK int scanf_s(const char *format, ...) {
  void *targets[MOST_TARGETS];
  int count = 0;
  va_list given;
  va_start(given, format);
  for (const char *at = format; (at = strchr(at, '%')) && at[1] && count < MOST_TARGETS; at++) {
    int is_skipped = at[1] == '*';
    at += 1 + strspn(at + 1, "*0123456789hlLjzt");
    if (!*at) break;
    if (*at == '%' || is_skipped) continue;
    targets[count++] = va_arg(given, void *);
    if (strchr("sc[", *at)) (void)va_arg(given, unsigned);
  }
  va_end(given);
  // In WebAssembly a `va_list` is the address of the arguments, laid out one after another.
  return vscanf(format, (va_list)targets);
}

// Programs written on Windows end with system("pause"), which fails harmlessly on a judge too.
WEAK int system(const char *command) { return -1; }
