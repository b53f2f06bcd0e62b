// A failing run, line by line with the variables' values.
#pragma once

#include "diagnose/diagnosis.hpp"
#include "diagnose/laboratory.hpp"

namespace puli::diagnose {

/// Its first thousand steps. Empty where the language's probe cannot trace.
std::vector<Step> trace_of(const Laboratory& lab, const Program& probed, const TestResult& failure);

}  // namespace puli::diagnose
