// Which vector instructions may be used, decided at run time.
#pragma once

namespace puli {

/// In rising order: each includes those before it.
enum class Instructions {
  portable,
  avx2,    ///< With BMI1, BMI2 and POPCNT.
  avx512,  ///< F, BW, DQ and VL.
};

/// The best that this processor has, unless `limit_instructions` or the environment variable
/// PULI_INSTRUCTIONS (`portable`, `avx2`) asks for less.
Instructions instructions();

/// For tests, which compare the paths. Call it while no search runs.
void limit_instructions(Instructions most);

}  // namespace puli
