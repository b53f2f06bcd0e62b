#include "problems/folders/metadata.hpp"

#include "base/display.hpp"
#include "base/error.hpp"
#include "base/strings.hpp"
#include "judge/test_maker.hpp"
#include "problems/messages.hpp"

namespace puli::problems {
namespace {

/// Without a `text`, that of the file.
YAML::Node load(const FilePath& file, std::optional<std::string_view> text,
                const languages::Constants& constants) {
  if (!text && !is_file(file)) return {};
  try {
    const std::string plain =
        judge::with_plain_line_ends(text ? std::string(*text) : read_text(file, kMegabyte));
    return YAML::Load(languages::with_constants(plain, constants));
  } catch (const YAML::Exception& error) {
    throw judge::ProblemFault(msg::at_position(visible(file.string()), error.mark.line + 1,
                                               error.mark.column + 1,
                                               msg::bad_yaml(visible(error.msg))));
  } catch (const BadInput& error) {
    throw judge::ProblemFault(error.what());
  }
}

}  // namespace

Metadata::Metadata(const FilePath& file, const languages::Constants& constants)
    : file_(file), node_(load(file, std::nullopt, constants)) {}

Metadata Metadata::from_text(const FilePath& name, std::string_view text) {
  return {name, "", load(name, text, {})};
}

void Metadata::fail() const {
  throw judge::ProblemFault(key_.empty() ? msg::not_a_map(visible(file_.string()))
                                         : msg::bad_value(visible(file_.string()), visible(key_)));
}

Metadata Metadata::operator[](const std::string& key) const {
  if (is_absent()) return {file_, key, {}};
  if (!is_map()) fail();
  const YAML::Node value = node_[key];
  return {file_, key, value.IsDefined() ? value : YAML::Node()};
}

std::vector<std::string> Metadata::keys() const {
  std::vector<std::string> names;
  if (is_absent()) return names;
  if (!is_map()) fail();
  for (const auto& entry : node_) names.push_back(Metadata(file_, key_, entry.first).text());
  return names;
}

int Metadata::line_of(const std::string& key) const {
  for (const auto& entry : node_) {
    if (entry.first.Scalar() == key) return entry.first.Mark().line + 1;
  }
  return line();
}

std::string Metadata::text(const std::string& otherwise) const {
  if (is_absent()) return otherwise;
  if (!node_.IsScalar()) fail();
  return node_.Scalar();
}

std::vector<std::string> Metadata::words() const {
  std::vector<std::string> items;
  if (!is_absent() && node_.IsSequence()) {
    for (const auto& item : node_) items.push_back(Metadata(file_, key_, item).text());
    return items;
  }
  const std::string line = text();
  for (const std::string_view word : words_of(line)) items.emplace_back(word);
  return items;
}

std::optional<double> Metadata::amount() const {
  const std::optional<double> value = to_real(text("0"));
  if (!value || *value < 0 || *value > 1e7) fail();
  return *value == 0 ? std::nullopt : value;
}

bool Metadata::is_true() const {
  bool value = false;
  if (!is_absent() && !YAML::convert<bool>::decode(node_, value)) fail();
  return value;
}

}  // namespace puli::problems
