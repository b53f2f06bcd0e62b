// Sorting and heaps that leave equal items in the order that libstdc++ does. The standard leaves
// that order open, but accepted solutions depend on it. build/clang_sysroot.js has libc++ call
// these.
#ifndef PULI_ORDER_H
#define PULI_ORDER_H

#include <__iterator/iterator_traits.h>
#include <__utility/move.h>
#include <__utility/swap.h>

namespace puli_order {

template <class Iterator>
using Item = typename std::iterator_traits<Iterator>::value_type;

template <class Iterator>
constexpr void exchange(Iterator a, Iterator b) {
  using std::swap;
  swap(*a, *b);
}

/// The hole sinks to a leaf, to the right among equals, and `item` rises from there.
template <class Iterator, class Less>
constexpr void fill_hole(Iterator heap, long size, long top, Item<Iterator> item, Less& less) {
  long hole = top;
  for (long child = 2 * hole + 1; child < size; hole = child, child = 2 * hole + 1) {
    if (child + 1 < size && !less(heap[child + 1], heap[child])) ++child;
    heap[hole] = std::move(heap[child]);
  }
  for (; hole > top && less(heap[(hole - 1) / 2], item); hole = (hole - 1) / 2)
    heap[hole] = std::move(heap[(hole - 1) / 2]);
  heap[hole] = std::move(item);
}

template <class Iterator, class Less>
constexpr void make_heap(Iterator heap, long size, Less& less) {
  for (long top = size / 2 - 1; top >= 0; --top)
    puli_order::fill_hole(heap, size, top, std::move(heap[top]), less);
}

template <class Iterator, class Less>
constexpr void pop_heap(Iterator heap, long size, Less& less) {
  if (size < 2) return;
  Item<Iterator> last = std::move(heap[size - 1]);
  heap[size - 1] = std::move(*heap);
  puli_order::fill_hole(heap, size - 1, 0, std::move(last), less);
}

template <class Iterator, class Less>
constexpr Iterator median(Iterator a, Iterator b, Iterator c, Less& less) {
  if (less(*a, *b)) return less(*b, *c) ? b : less(*a, *c) ? c : a;
  return less(*a, *c) ? a : less(*b, *c) ? c : b;
}

constexpr long kShortRun = 16;

/// Introsort, down to short runs. As on the site, a comparison by <= can lead it out of the range.
template <class Iterator, class Less>
constexpr void sort_roughly(Iterator first, Iterator last, int depth, Less& less) {
  for (; last - first > kShortRun; --depth) {
    if (depth == 0) {
      puli_order::make_heap(first, last - first, less);
      for (long size = last - first; size > 1; --size) puli_order::pop_heap(first, size, less);
      return;
    }
    Iterator low = first + 1;
    puli_order::exchange(first,
                         puli_order::median(low, first + (last - first) / 2, last - 1, less));
    for (Iterator high = last;; ++low) {
      while (less(*low, *first)) ++low;
      for (--high; less(*first, *high);) --high;
      if (!(low < high)) break;
      puli_order::exchange(low, high);
    }
    puli_order::sort_roughly(low, last, depth - 1, less);
    last = low;
  }
}

template <class Iterator, class Less>
constexpr void sort(Iterator first, Iterator last, Less& less) {
  if (first == last) return;
  puli_order::sort_roughly(first, last, 2 * (31 - __builtin_clz(last - first)), less);
  for (Iterator next = first + 1; next != last; ++next) {
    const bool is_least = next - first < kShortRun && less(*next, *first);
    Item<Iterator> item = std::move(*next);
    Iterator hole = next;
    for (; is_least ? hole != first : bool(less(item, *(hole - 1))); --hole)
      *hole = std::move(*(hole - 1));
    *hole = std::move(item);
  }
}

}  // namespace puli_order

#endif
