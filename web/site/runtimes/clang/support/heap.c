// malloc, with red zones between its blocks. What glibc's lets a program get away with, it may do
// here too: use the bytes by which a block was rounded up, and count on zeros until its first free.
#include <string.h>

#include "support.h"

enum { kPage = 1 << 16, kLargestSmall = 1024, kLargest = 1 << 30 };
/// Between two blocks: a red zone, the header of the second, and another red zone.
enum { kGap = 32, kHeaderBefore = 16 };
enum { kInUse = 1, kInUseAndFilled = 3 };

struct Header {
  size_t size;
  /// One of the two above, or the next free block of its class.
  uintptr_t state;
};

/// Where the red zones around the large arrays of large_arrays.js start, and then 0.
extern const uintptr_t puli_array_gaps[];
enum { kArrayGap = 256 };

size_t puli_heap_peak;
static size_t used;
static uintptr_t start, top, end;
static uintptr_t free_blocks[160];
static int has_freed;

static struct Header* header_of(uintptr_t block) { return (struct Header*)(block - kHeaderBefore); }

static size_t glibc_size(size_t size) { return size < 24 ? 24 : (size + 7) / 16 * 16 + 8; }

/// Steps of 16 bytes, and then four classes for each power of two.
static int class_of(size_t size, size_t* room) {
  size = glibc_size(size);
  if (size <= kLargestSmall) return (*room = size + 8) / 16;
  const int shift = 29 - __builtin_clz(size);
  *room = ((size >> shift) + 1) << shift;
  return 32 + 4 * shift + (size >> shift);
}

/// Memory counts on the site once it is written. A vector has written half of its block at least,
/// and of any other large block nothing is known.
static size_t surely_used(const struct Header* header) {
  if (header->size <= kLargestSmall * 4) return glibc_size(header->size) + 8;
  return header->state == kInUseAndFilled ? header->size / 2 : 0;
}

static void grow_to(size_t pages) {
  if (__builtin_wasm_memory_grow(0, pages - __builtin_wasm_memory_size(0)) == SIZE_MAX)
    host_lack_memory();
  end = pages * kPage;
}

__attribute__((constructor(1))) static void start_heap(void) {
  for (const uintptr_t* gap = puli_array_gaps; *gap != 0; ++gap) {
    if (*gap < start || *gap > INT32_MAX) host_lack_memory();
    puli_forbid(*gap, kArrayGap, kGlobalRedZone);
    top = start = *gap + kArrayGap;
  }
  grow_to(start / kPage + 2);
  puli_forbid(start, end - start, kHeapRedZone);
}

static uintptr_t new_block(size_t room) {
  const uintptr_t block = top + kGap;
  top = block + room;
  if (top + kGap > end) {
    const uintptr_t old_end = end;
    grow_to(top / kPage + 2 + (top - start) / kPage / 32);
    puli_forbid(old_end, end - old_end, kHeapRedZone);
  }
  puli_forbid(block - kHeaderBefore, sizeof(struct Header), kHeapHeader);
  return block;
}

static void* allocate(size_t size, int state, int is_zeroed) {
  if (size > kLargest) host_lack_memory();
  size_t room;
  uintptr_t* list = &free_blocks[class_of(size, &room)];
  // A freed block that is used again soon would hide a use after its free.
  const int is_new = *list == 0 || (puli_is_strict && top - start < 64 << 20);
  const uintptr_t block = is_new ? new_block(room) : *list;
  struct Header* header = header_of(block);
  const size_t allowed = puli_is_strict ? size : glibc_size(size);
  if (!is_new) {
    *list = header->state;
    puli_forbid(block + allowed / 8 * 8, room - allowed / 8 * 8, kHeapRedZone);
  }
  puli_allow(block, allowed);
  *header = (struct Header){size, state};
  if ((used += surely_used(header)) > puli_heap_peak) puli_heap_peak = used;
  if (is_zeroed && !is_new) memset((void*)block, 0, size);
  if (!is_zeroed && has_freed && puli_garbage_in == kEverywhere && size < 100000)
    memset((void*)block, kGarbage, allowed);
  return (void*)block;
}

static struct Header* header_in_use(void* block) {
  struct Header* header = header_of((uintptr_t)block);
  if (*(uint8_t*)((uintptr_t)header / 8) != kHeapHeader || header->state % 2 == 0)
    host_undefined("free of a block that is not in use");
  return header;
}

void free(void* block) {
  if (block == NULL) return;
  struct Header* header = header_in_use(block);
  size_t room;
  uintptr_t* list = &free_blocks[class_of(header->size, &room)];
  used -= surely_used(header);
  puli_forbid((uintptr_t)block, glibc_size(header->size), kFreed);
  header->state = *list;
  *list = (uintptr_t)block;
  has_freed = 1;
}

void* malloc(size_t size) { return allocate(size, kInUse, 0); }

void* calloc(size_t count, size_t size) {
  if ((uint64_t)count * size > kLargest) host_lack_memory();
  return allocate(count * size, kInUse, 1);
}

void* realloc(void* old, size_t size) {
  if (old == NULL) return malloc(size);
  struct Header* header = header_in_use(old);
  size_t room;
  const size_t kept = glibc_size(size < header->size ? size : header->size);
  const int stays = size >= header->size && size <= kLargest &&
                    class_of(size, &room) == class_of(header->size, &room);
  if (stays) {
    const size_t even = header->size / 8 * 8;
    puli_allow((uintptr_t)old + even, (puli_is_strict ? size : glibc_size(size)) - even);
    used -= surely_used(header);
    header->size = size;
    used += surely_used(header);
    return old;
  }
  void* block = memcpy(malloc(size), old, kept);
  free(old);
  return block;
}

/// WebAssembly has no access that needs its alignment.
void* aligned_alloc(size_t alignment, size_t size) { return malloc(size); }
int posix_memalign(void** block, size_t alignment, size_t size) { return *block = malloc(size), 0; }

void* operator_new(size_t size) __asm__("_Znwm");
void* operator_new(size_t size) { return allocate(size, kInUseAndFilled, 0); }

void* __libc_malloc(size_t) __attribute__((alias("malloc")));
void* __libc_calloc(size_t, size_t) __attribute__((alias("calloc")));
void __libc_free(void*) __attribute__((alias("free")));
