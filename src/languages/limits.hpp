// Time and memory limits, as a problem states them.
#pragma once

namespace puli::languages {

struct Limits {
  double seconds = 2;
  double megabytes = 256;
};

/// The extra time and memory that the contest gives a slower language.
struct Allowance {
  Limits factor{1, 1};
  Limits extra{0, 0};

  [[nodiscard]] Limits applied_to(const Limits& stated) const {
    return {stated.seconds * factor.seconds + extra.seconds,
            stated.megabytes * factor.megabytes + extra.megabytes};
  }
};

}  // namespace puli::languages
