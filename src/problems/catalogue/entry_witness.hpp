// What an entry's reference wrote down, as the lines and the picture that a report shows.
#pragma once

#include <optional>

#include "base/json.hpp"
#include "catalogue/kit/witness.hpp"
#include "judge/witness.hpp"
#include "problems/catalogue/picture_key.hpp"

namespace puli::problems {

/// Nothing for one without lines. `arguments` are the input's, by their names.
std::optional<judge::Witness> as_shown(const catalogue::Witness& how, const PictureKey& key,
                                       const Json& arguments);

}  // namespace puli::problems
