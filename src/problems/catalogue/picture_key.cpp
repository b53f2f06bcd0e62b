#include "problems/catalogue/picture_key.hpp"

#include "base/message.hpp"
#include "problems/folders/metadata.hpp"

namespace puli::problems {

std::string PictureKey::Meaning::text(const std::string& otherwise) const {
  return texts.empty() ? otherwise : texts.at(locale() == Locale::korean ? 1 : 0);
}

PictureKey::PictureKey(const Metadata& picture)
    : marked{picture["marked"].words()},
      notes{picture["notes"].words()},
      boards{picture["boards"].words()},
      start(picture["start"].text()),
      goal(picture["goal"].text()),
      nodes(picture["nodes"].words()),
      first_number(to_integer(picture["axes"].text("0"))) {
  for (const std::string& sign : picture["cells"].keys())
    cells.emplace_back(sign, Meaning{picture["cells"][sign].words()});
}

}  // namespace puli::problems
