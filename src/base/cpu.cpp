#include "base/cpu.hpp"

#include <algorithm>
#include <cstdlib>
#include <string_view>

namespace puli {
namespace {

Instructions allowed = Instructions::avx512;

Instructions supported() {
#if defined(__x86_64__)
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
      __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt")) {
    const bool wide = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
                      __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl");
    return wide ? Instructions::avx512 : Instructions::avx2;
  }
#endif
  return Instructions::portable;
}

Instructions requested() {
  const char* setting = std::getenv("PULI_INSTRUCTIONS");
  const std::string_view name = setting == nullptr ? "" : setting;
  if (name == "portable") return Instructions::portable;
  return name == "avx2" ? Instructions::avx2 : Instructions::avx512;
}

}  // namespace

Instructions instructions() {
  static const Instructions best = std::min(supported(), requested());
  return std::min(best, allowed);
}

void limit_instructions(Instructions most) { allowed = most; }

}  // namespace puli
