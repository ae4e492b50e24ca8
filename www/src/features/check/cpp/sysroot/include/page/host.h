// What a running program can tell the page. execution.ts listens.
#pragma once

#define PAGE_IMPORT(name) __attribute__((import_module("page"), import_name(name)))

#ifdef __cplusplus
extern "C" {
#endif

// The program goes on. A negative length is unknown.
PAGE_IMPORT("outOfRange") void __page_out_of_range(int line, int column, int index, int length);
// The same for `at`, which throws, so that it is no fault if the program catches that.
PAGE_IMPORT("refusedIndex") void __page_refused_index(int line, int column, int index, int length);
PAGE_IMPORT("empty") void __page_empty(int line);
// Describes the exception that is about to be thrown, in case nothing catches it.
PAGE_IMPORT("throwing") void __page_throwing(const char *mangled_type, const char *what);

// These end the run. Line 0 is unknown.
PAGE_IMPORT("crash") __attribute__((noreturn)) void __page_crash(int line, const char *message);
PAGE_IMPORT("lack") __attribute__((noreturn)) void __page_lack(const char *feature);
PAGE_IMPORT("outOfMemory") __attribute__((noreturn)) void __page_out_of_memory(int is_over_limit);

#ifdef __cplusplus
}
#endif
