// What a problem says about itself: the plain data that needs no knowledge of its types.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "base/message.hpp"

namespace puli {

/// For a problem whose learners write a function that returns an integer. Its input is the
/// arguments as JSON values with commas between.
struct Function {
  std::string_view name;  ///< Empty where learners write a whole program.
  /// Their types as in Java, with blanks between.
  std::string_view parameters;
  std::string_view names = {};
};

struct About {
  std::string_view name;
  std::string_view alias;
  Message title;
  Message rules;
  Message input;
  Message output;
  Message bounds;  ///< The contest's.
  Message limits;  ///< The product's.
  Message size;    ///< What `gen --size` counts.
  double seconds;
  int megabytes;
  Function function;
  /// Empty where an input has one right output. Otherwise the source of a stand-alone C++ output
  /// validator in the Kattis protocol, for exported tests.
  std::string_view output_validator;
  /// With that: whether all right outputs have as many words, and the same first and last.
  bool has_fixed_ends = false;
  /// The sources of a stand-alone Python input validator in that protocol, and of a solution.
  /// Only the Kattis export needs them.
  std::string_view input_validator;
  std::string_view model_solution;
};

struct MethodInfo {
  std::string_view name;
  Message summary;
  /// How to read its trace, and what a step's cost counts, where the problem's guide is not enough.
  const Message* trace_guide = nullptr;
  const Message* trace_cost = nullptr;
};

struct ShapeInfo {
  std::string_view name;
  Message summary;
  int min_size;
  int max_size;
  /// Made for time and memory, and left out of the random tests.
  bool worst_case = false;
};

struct MistakeInfo {
  std::string_view name;
  /// What the program seems to do, and the idea of the fix.
  Message advice;
};

/// The judge's default tests, in the order in which they run.
struct TestPlan {
  struct Tier {
    int size;
    int tests;
  };
  struct Large {
    std::string_view shape;
    int size;
  };
  /// Inputs that expose the known mistakes.
  std::vector<std::string_view> stored;
  /// The smallest inputs. They include every legal input whose size is `complete_size` or less.
  std::vector<std::string> (*smallest)();
  std::size_t complete_size;
  /// Random tests by rising `gen --size`. Sizes at which a slow but accepted method takes seconds
  /// get few.
  std::vector<Tier> random;
  std::vector<Large> largest;
};

}  // namespace puli
