// A YAML file of a problem folder. Whatever is wrong with it is reported as the folder's fault.
#pragma once

#include <yaml-cpp/yaml.h>

#include <optional>
#include <string>
#include <vector>

#include "languages/constants.hpp"
#include "platform/files.hpp"

namespace puli::problems {

class Metadata {
 public:
  /// A missing file is an empty map.
  explicit Metadata(const FilePath& file, const languages::Constants& constants = {});

  /// `name` is what messages call it.
  static Metadata from_text(const FilePath& name, std::string_view text);

  [[nodiscard]] const FilePath& file() const { return file_; }
  /// The value under `key`; `is_absent()` if there is none.
  [[nodiscard]] Metadata operator[](const std::string& key) const;
  [[nodiscard]] bool is_absent() const { return !node_.IsDefined() || node_.IsNull(); }
  [[nodiscard]] bool is_map() const { return !is_absent() && node_.IsMap(); }

  [[nodiscard]] std::vector<std::string> keys() const;
  [[nodiscard]] std::string text(const std::string& otherwise = "") const;
  /// A sequence's items, or a scalar's words.
  [[nodiscard]] std::vector<std::string> words() const;
  /// Nothing if it is absent or 0, which some folders write for "not known".
  [[nodiscard]] std::optional<double> amount() const;
  [[nodiscard]] bool is_true() const;
  /// The line on which the value starts, from 1.
  [[nodiscard]] int line() const { return is_absent() ? 1 : node_.Mark().line + 1; }
  /// The line on which one of its `keys()` stands.
  [[nodiscard]] int line_of(const std::string& key) const;

 private:
  Metadata(FilePath file, std::string key, const YAML::Node& node)
      : file_(std::move(file)), key_(std::move(key)), node_(node) {}
  [[noreturn]] void fail() const;

  FilePath file_;
  std::string key_;
  YAML::Node node_;
};

}  // namespace puli::problems
