// One run of a solution on an input of the user's own.
#pragma once

#include "judge/judge.hpp"

namespace puli::judge {

struct SingleRun : TestResult {
  Limits limits = {};
  /// Why there is no right answer to compare with, where one was to be expected.
  std::vector<std::string> notes = {};
};

/// An input that is illegal is run all the same, and gets no answer. Throws as `judge` does.
SingleRun run_once(Problem problem, std::string_view input, const Submission& submission,
                   const Context& context);

}  // namespace puli::judge
