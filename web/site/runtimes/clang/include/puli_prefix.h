// Read before every source: what glibc and libstdc++ have and this toolchain lacks, and the names
// that widen.js writes.
#ifndef PULI_PREFIX_H
#define PULI_PREFIX_H

typedef unsigned long long puli_size_t;
typedef long long puli_long;

#ifdef __cplusplus
extern "C" {
#endif
char* gets(char*);
int dup2(int, int);
#ifdef __cplusplus
}

// With libstdc++, nearly every header brings these.
#include <cctype>
#include <cstdint>
#include <cstdio>
#include <cstdlib>

namespace std {
using ::puli_long;
using ::puli_size_t;

template <class _Number>
constexpr _Number __gcd(_Number __a, _Number __b) {
  return __b == 0 ? __a : std::__gcd<_Number>(__b, __a % __b);
}

template <class _Number>
constexpr _Number __lg(_Number __n) {
  return 63 - __builtin_clzll(__n);
}
}  // namespace std

/// A size or a position in 64 bits, with npos still the largest. Any other value stays as it is.
constexpr puli_size_t puli_wide(unsigned long __size) { return __size == ~0UL ? ~0ULL : __size; }
template <class _Other>
constexpr _Other puli_wide(_Other&& __value) {
  return static_cast<_Other&&>(__value);
}

/// Stands for npos, and also equals a position that has stayed at 32 bits.
struct PuliNpos {
  constexpr operator puli_size_t() const { return ~0ULL; }

  template <class _Position>
  friend constexpr bool operator==(_Position __at, PuliNpos) {
    return static_cast<puli_size_t>(puli_wide(__at)) == ~0ULL;
  }
  template <class _Position>
  friend constexpr bool operator==(PuliNpos __npos, _Position __at) {
    return __at == __npos;
  }
  template <class _Position>
  friend constexpr bool operator!=(_Position __at, PuliNpos __npos) {
    return !(__at == __npos);
  }
  template <class _Position>
  friend constexpr bool operator!=(PuliNpos __npos, _Position __at) {
    return !(__at == __npos);
  }
};
constexpr PuliNpos puli_npos(unsigned long) { return {}; }
#else
#define puli_wide(size) ((puli_size_t)(size))
#endif

#endif
