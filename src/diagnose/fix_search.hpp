// The search for one small edit that passes every test.
#pragma once

#include "diagnose/coverage.hpp"
#include "diagnose/findings.hpp"

namespace puli::diagnose {

/// Adds to `diagnosis` as it goes, so that a stop loses nothing: the fix if there is one, suspects,
/// and a remark. `probed` may be null.
void search_for_fix(const Laboratory& lab, const Syntax& syntax,
                    const std::shared_ptr<const Program>& probed, const Samples& samples,
                    const Findings& findings, Diagnosis& diagnosis);

}  // namespace puli::diagnose
