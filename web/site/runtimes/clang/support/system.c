// What Linux and glibc do for a program, where WASI and its library do otherwise or nothing.
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>
#include <wasi/api.h>

#include "support.h"

/// A program may have a function of its own by such a name.
#define REPLACEABLE __attribute__((weak))

FROM_HOST(throw) _Noreturn void host_throw(const char* type, const char* what);
FROM_HOST(mapFile) void host_map_file(int descriptor, void* to, size_t size);

/// instrument.js has the program keep these two.
int puli_line;
int puli_fuel;

void puli_flush(void) { fflush(stdout); }
uintptr_t puli_stack_pointer(void) { return (uintptr_t)__builtin_frame_address(0); }

/// The host calls this on a new stack, and does not hear at once whether it has trapped.
int puli_has_resumed;
void puli_resume(void (*call)(void)) {
  call();
  puli_has_resumed = 1;
}

void abort(void) { host_crash(SIGABRT, ""); }

void __assert_fail(const char* claim, const char* file, int line, const char* function) {
  fprintf(stderr, "program: %s:%d: %s: Assertion `%s' failed.\n", file, line, function, claim);
  abort();
}

void* __cxa_allocate_exception(size_t size) { return malloc(size); }
void __cxa_free_exception(void* exception) {}
void __cxa_throw(void* exception, const char** type_info, void* destructor) {
  host_throw(type_info[1], "");
}

/// The compiled part of libc++ calls this in place of a throw.
void verbose_abort(const char* format, ...) __asm__("_ZNSt3__222__libcpp_verbose_abortEPKcz");
void verbose_abort(const char* format, ...) {
  va_list rest;
  va_start(rest, format);
  host_throw(format, strstr(format, "\"%s\"") ? va_arg(rest, const char*) : "");
}

REPLACEABLE int dup2(int from, int to) { return __wasi_fd_renumber(from, to) == 0 ? to : -1; }

/// As where the shell knows no such command, which is mostly "pause".
REPLACEABLE int system(const char* command) { return 127 << 8; }

REPLACEABLE char* gets(char* line) {
  int next = getchar();
  if (next == EOF) return NULL;
  char* end = line;
  for (; next != EOF && next != '\n'; next = getchar()) *end++ = next;
  *end = 0;
  puli_check(line, end - line + 1, 1);
  return line;
}

REPLACEABLE void* mmap(void* wish, size_t size, int access, int flags, int descriptor,
                       off_t offset) {
  void* pages = calloc(size, 1);
  if (descriptor >= 0) host_map_file(descriptor, pages, size);
  return pages;
}

REPLACEABLE int getrusage(int who, struct rusage* usage) {
  usage->ru_maxrss = puli_heap_peak / 1024;
  return 0;
}

/// The library is built without checks, and these are where learners overrun a buffer in it.
char* __wrap_strcpy(char* to, const char* from) {
  const size_t size = strlen(from) + 1;
  puli_check(from, 1, 0);
  puli_check(to, size, 1);
  return memmove(to, from, size);
}

char* __wrap_strcat(char* to, const char* from) {
  __wrap_strcpy(to + strlen(to), from);
  return to;
}

int __wrap_sprintf(char* to, const char* format, ...) {
  va_list rest;
  va_start(rest, format);
  const int length = vsprintf(to, format, rest);
  if (length >= 0) puli_check(to, length + 1, 1);
  return length;
}

typedef int Comparison(const void*, const void*);

/// It checks each move, and so is slowed about as much as a solution is. That matters, since it is
/// most of the yardstick that efficiency is measured by.
static void merge_sort(char* items, size_t count, size_t size, Comparison* compare, char* spare) {
  if (count < 2) return;
  char* const middle = items + count / 2 * size;
  merge_sort(items, count / 2, size, compare, spare);
  merge_sort(middle, count - count / 2, size, compare, spare);
  char *left = items, *right = middle, *out = spare;
  for (; left < middle && right < items + count * size; out += size) {
    char** from = compare(left, right) <= 0 ? &left : &right;
    __asan_memmove(out, *from, size);
    *from += size;
  }
  memcpy(out, left, middle - left);
  memcpy(items, spare, right - items);
}

/// glibc's keeps equal items in their order, and so bears with a comparison that returns a > b.
REPLACEABLE void qsort(void* items, size_t count, size_t size, Comparison* compare) {
  puli_check(items, count * size, 1);
  // It is kept, since a free would end the time in which new memory is sure to hold zeros.
  static char* spare;
  char* own = realloc(spare, count * size);
  spare = NULL;
  merge_sort(items, count, size, compare, own);
  spare = own;
}
