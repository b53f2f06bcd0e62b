// The calls that code built with AddressSanitizer and UBSan makes.
#include <signal.h>
#include <string.h>

#include "support.h"

int puli_is_strict;
int puli_garbage_in;

static int8_t* shadow_of(uintptr_t address) { return (int8_t*)(address / 8); }

static void fill(int8_t* shadow, size_t count, int value) {
  // A browser's memset takes long to start.
  if (count > 32) return (void)memset(shadow, value, count);
  while (count > 0) shadow[--count] = value;
}

void puli_forbid(uintptr_t start, size_t size, int why) {
  fill(shadow_of(start), (size + 7) / 8, why);
}

void puli_allow(uintptr_t start, size_t size) {
  fill(shadow_of(start), size / 8, 0);
  if (size % 8 != 0) *shadow_of(start + size) = size % 8;
}

/// 0 for a byte that may be used.
static int why_forbidden(uintptr_t address) {
  const int8_t* shadow = shadow_of(address);
  if (*shadow <= 0) return (uint8_t)*shadow;
  return (int)(address % 8) < *shadow ? 0 : (uint8_t)shadow[1];
}

/// A read just outside an array is harmless on the site unless its value matters. So it goes on,
/// with zeros or with garbage.
static void report(uintptr_t start, size_t size, int is_write) {
  for (uintptr_t at = start; at - start < size; ++at) {
    const int why = why_forbidden(at);
    if (why == 0) continue;
    if (why == kNullPage) host_crash(SIGSEGV, "SEGV: null pointer");
    if (why == kFreed) host_undefined("heap-use-after-free");
    const char* what = why == kGlobalRedZone                       ? "global-buffer-overflow"
                       : why == kHeapRedZone || why == kHeapHeader ? "heap-buffer-overflow"
                                                                   : "stack-buffer-overflow";
    if (is_write || why == kHeapHeader) host_out_of_bounds(what);
    host_stray_read(what);
    *(char*)at = puli_garbage_in == kEverywhere ? kGarbage : 0;
  }
}

void puli_check(const void* start, size_t size, int is_write) {
  if (size == 0) return;
  const uintptr_t last = (uintptr_t)start + size - 1;
  if (last < (uintptr_t)start) host_out_of_bounds("negative-size-param: out of bounds");
  const int8_t* shadow = shadow_of((uintptr_t)start);
  uint64_t marks = why_forbidden(last);
  for (; shadow + 8 <= shadow_of(last); shadow += 8) marks |= *(const uint64_t*)shadow;
  for (; shadow < shadow_of(last); ++shadow) marks |= *shadow;
  if (marks != 0) report((uintptr_t)start, size, is_write);
}

#define REPORTS(size)                                                            \
  void __asan_report_load##size##_noabort(uintptr_t at) { report(at, size, 0); } \
  void __asan_report_store##size##_noabort(uintptr_t at) { report(at, size, 1); }
REPORTS(1)
REPORTS(2)
REPORTS(4) REPORTS(8) REPORTS(16) void __asan_report_load_n_noabort(uintptr_t at, size_t size) {
  report(at, size, 0);
}
void __asan_report_store_n_noabort(uintptr_t at, size_t size) { report(at, size, 1); }

#define SETS_SHADOW(value) \
  void __asan_set_shadow_##value(int8_t* shadow, size_t count) { fill(shadow, count, 0x##value); }
SETS_SHADOW(00)
SETS_SHADOW(f1)
SETS_SHADOW(f2)
SETS_SHADOW(f3)
SETS_SHADOW(f5)
SETS_SHADOW(f8)

void* __asan_memmove(void* to, const void* from, size_t size) {
  puli_check(from, size, 0);
  puli_check(to, size, 1);
  return memmove(to, from, size);
}
void* __asan_memcpy(void*, const void*, size_t) __attribute__((alias("__asan_memmove")));

void* __asan_memset(void* to, int byte, size_t size) {
  puli_check(to, size, 1);
  return memset(to, byte, size);
}

/// Forbids what follows `size` bytes, up to `whole`.
static void forbid_tail(uintptr_t start, size_t size, size_t whole, int why) {
  const size_t even = size / 8 * 8;
  puli_forbid(start + even, whole - even, why);
  puli_allow(start + even, size - even);
}

struct Global {
  uintptr_t start, size, size_with_red_zone, unused[5];
};

void __asan_register_globals(const struct Global* global, size_t count) {
  for (; count > 0; --count, ++global)
    forbid_tail(global->start, global->size, global->size_with_red_zone, kGlobalRedZone);
}

void __asan_alloca_poison(uintptr_t start, size_t size) {
  puli_forbid(start - 32, 32, kStackRedZone);
  forbid_tail(start, size, (size + 31) / 32 * 32 + 32, kStackRedZone);
}

void __asan_allocas_unpoison(uintptr_t top, uintptr_t bottom) {
  if (top != 0 && top < bottom) puli_allow(top, (bottom - top) / 8 * 8);
}

void __asan_init(void) { puli_forbid(0, 32 << 10, kNullPage); }
void __asan_unregister_globals(const struct Global* globals, size_t count) {}
void __asan_version_mismatch_check_v8(void) {}
void __asan_before_dynamic_init(const char* module) {}
void __asan_after_dynamic_init(void) {}
void __asan_handle_no_return(void) {}

#define UNDEFINED(check, what) \
  void __ubsan_handle_##check##_minimal_abort(void) { host_undefined(what); }
UNDEFINED(shift_out_of_bounds, "shift by too many bits, or by a negative number")
UNDEFINED(out_of_bounds, "index out of bounds")
UNDEFINED(float_cast_overflow, "a real number is outside the range of its integer type")
void __ubsan_handle_add_overflow_minimal_abort(void) { host_overflow('+'); }
void __ubsan_handle_sub_overflow_minimal_abort(void) { host_overflow('-'); }
void __ubsan_handle_mul_overflow_minimal_abort(void) { host_overflow('*'); }
void __ubsan_handle_negate_overflow_minimal_abort(void) { host_overflow('-'); }
void __ubsan_handle_divrem_overflow_minimal_abort(void) { host_crash(SIGFPE, "division by zero"); }
void __ubsan_handle_missing_return_minimal(void) {
  host_undefined(
      "execution reached the end of a value-returning function without returning a value");
}
