/* Read before a source that needs what Visual Studio or an older compiler allows. */

/* The Bessel functions take names that programs give to coordinates. */
#define y0 bessel_y0
#define y1 bessel_y1
#define yn bessel_yn
#define j0 bessel_j0
#define j1 bessel_j1
#define jn bessel_jn
#ifdef __cplusplus
#include <cmath>
#include <cstdio>
#else
#include <math.h>
#endif
#undef y0
#undef y1
#undef yn
#undef j0
#undef j1
#undef jn

#include <stdarg.h>
#include <stdio.h>

static char *lenient_gets(char *line) {
  char *end = line;
  int symbol;
  while ((symbol = getchar()) != EOF && symbol != '\n') *end++ = (char)symbol;
  if (symbol == EOF && end == line) return NULL;
  *end = '\0';
  return line;
}
#define gets lenient_gets

/* scanf_s takes a size after the target of each %s, %c and %[, which scanf must not be given. */
static int lenient_scanf_s(const char *format, ...) {
  void *to[16] = {NULL};
  int count = 0;
  const char *at = format;
  va_list arguments;
  va_start(arguments, format);
  while (*at && count < 16) {
    if (*at++ != '%') continue;
    int is_stored = *at != '*' && *at != '%';
    while (*at == '*' || *at == 'h' || *at == 'l' || (*at >= '0' && *at <= '9')) at++;
    if (is_stored) to[count++] = va_arg(arguments, void *);
    if (is_stored && (*at == 's' || *at == 'c' || *at == '[')) (void)va_arg(arguments, unsigned);
    if (*at) at++;
  }
  va_end(arguments);
  return scanf(format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8], to[9],
               to[10], to[11], to[12], to[13], to[14], to[15]);
}
#define scanf_s lenient_scanf_s
