// What is linked into every program. runtimes/wasi/program.js is its other end.
//
// The first 256 MB of memory are AddressSanitizer's shadow: a byte for every eight, which says how
// many of them may be used. Then come the stack, the globals and the heap.
#pragma once

#include <stddef.h>
#include <stdint.h>

#define FROM_HOST(name) __attribute__((import_module("puli"), import_name(#name)))

/// Each of these ends the run, but for the first, which may return.
FROM_HOST(strayRead) void host_stray_read(const char* what);
FROM_HOST(outOfBounds) void host_out_of_bounds(const char* what);
FROM_HOST(undefined) void host_undefined(const char* what);
FROM_HOST(overflow) void host_overflow(char sign);
FROM_HOST(crash) _Noreturn void host_crash(int signal, const char* what);
FROM_HOST(lackMemory) _Noreturn void host_lack_memory(void);

/// Not 0 where any fault ends the run, as under the real sanitizers.
extern int puli_is_strict;
/// Which memory that was never set holds garbage, and not zeros: that of the variables on this
/// line, all of it, or with 0 none.
extern int puli_garbage_in;
enum { kEverywhere = -1, kGarbage = 0x7f };
/// The most bytes that the program has surely used of its heap.
extern size_t puli_heap_peak;

/// What the shadow says of bytes that may not be used. The compiler has more, for the stack.
enum { kNullPage = 0xfe, kHeapRedZone = 0xfa, kHeapHeader = 0xfb, kFreed = 0xfd };
enum { kGlobalRedZone = 0xf9, kStackRedZone = 0xf2 };

/// `start` is a multiple of eight.
void puli_forbid(uintptr_t start, size_t size, int why);
void puli_allow(uintptr_t start, size_t size);
void puli_check(const void* start, size_t size, int is_write);
void* __asan_memmove(void* to, const void* from, size_t size);
