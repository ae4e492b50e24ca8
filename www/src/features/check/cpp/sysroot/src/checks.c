// Turns what would end a program on a judge, and what Clang's sanitizers notice, into reports.

#include <page/host.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

// As much as the most generous of the judges allows. execution.ts and docs/cpp.md state it.
#define HEAP_LIMIT (512u << 20)

// The layouts are those of compiler-rt's ubsan_handlers.h.
struct place {
  const char *file;
  int line, column;
};

struct type {
  uint16_t kind, width;
  char name[];
};

struct subscript {
  struct place at;
  const struct type *array, *index;
};

struct dereference {
  struct place at;
  const struct type *type;
  uint8_t alignment, use;
};

// Reads the 101 in 'int[101][64]'. A variable-length array has an expression there.
static int length_of(const struct type *array) {
  const char *bracket = strchr(array->name, '[');
  char *end;
  int length = bracket ? strtol(bracket + 1, &end, 10) : 0;
  return length > 0 && *end == ']' ? length : -1;
}

// The width is twice the logarithm of the bits, and odd if signed. Over 32 bits come by address.
static int value_of(const struct type *index, uintptr_t value) {
  int bits = 1 << (index->width >> 1);
  if (bits > 32) return *(const int *)value;
  return index->width & 1 ? (int)(value << (32 - bits)) >> (32 - bits) : (int)value;
}

void __ubsan_handle_out_of_bounds(const struct subscript *it, uintptr_t index) {
  __page_out_of_range(it->at.line, it->at.column, value_of(it->index, index), length_of(it->array));
}

// Address 0 is ordinary memory in WebAssembly. Only these uses of it would end a native program.
void __ubsan_handle_type_mismatch_v1(const struct dereference *it, uintptr_t pointer) {
  enum { LOAD = 0, STORE = 1, MEMBER = 3 };
  if (it->use == LOAD || it->use == STORE || it->use == MEMBER) {
    __page_crash(it->at.line, "a null pointer is followed (SIGSEGV)");
  }
}

void __ubsan_handle_divrem_overflow_abort(const struct place *at, uintptr_t left, uintptr_t right) {
  __page_crash(at->line, "division by zero (SIGFPE)");
}

void __ubsan_handle_missing_return(const struct place *at) {
  __page_crash(at->line, "this function ends without returning a value (SIGILL)");
}

// The linker sends calls of `abort` and `sbrk` here.
void __wrap_abort(void) { __page_crash(0, "Aborted (SIGABRT)"); }

void *__real_sbrk(intptr_t bytes);

void *__wrap_sbrk(intptr_t bytes) {
  static uintptr_t taken;
  if ((uintptr_t)bytes > HEAP_LIMIT - taken) __page_out_of_memory(1);
  void *memory = __real_sbrk(bytes);
  if (memory == (void *)-1) __page_out_of_memory(0);
  taken += bytes;
  return memory;
}
