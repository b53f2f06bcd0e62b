// An entry's compiled code, as the parts of a problem.
#pragma once

#include "catalogue/kit/entry.hpp"
#include "problems/catalogue/picture_key.hpp"
#include "problems/parts/input_format.hpp"

namespace puli::problems {

/// Gives `problem` its validator, reference, checker and witness, and `known` its generators. Both
/// then run in process.
void add_code(const catalogue::Code& code, const PictureKey& key, Problem& problem,
              KnownFormat& known);

/// The same for a problem that has no input.
void add_fixed_output(const catalogue::Code& code, Problem& problem);

}  // namespace puli::problems
