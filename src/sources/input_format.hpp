// The format of a problem's inputs, from wherever it can be had, and the inputs that it makes.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "format/explorer.hpp"
#include "format/language/format.hpp"
#include "judge/problem.hpp"
#include "sources/helper_program.hpp"

namespace puli::sources {

class InputFormat {
 public:
  /// In the order of preference.
  enum class Origin { written, validator, guess, none };

  /// Takes a `written` format, which then also validates the problem's tests. Without one it looks
  /// for a testlib validator. Throws BadInput for a format that is wrong.
  InputFormat(std::optional<format::FormatText> written, judge::Problem& problem);

  /// Null where there is nothing to build. A validator that does not build backwards is no fault.
  judge::BuildPart builder();
  /// Settles on a format that can make inputs, once the problem's parts are built. The rest may be
  /// called after that, from any thread. Throws BadInput if a written format cannot be met.
  void find(const judge::Problem& problem, bool may_guess, process::Runner& runner);

  [[nodiscard]] Origin origin() const { return origin_; }
  /// The file or validator that it comes from, safe to print.
  [[nodiscard]] const std::string& name() const { return name_; }
  /// Why the problem's validator is not the origin, as a sentence; or empty.
  [[nodiscard]] const std::string& shortfall() const { return shortfall_; }
  [[nodiscard]] const format::Explorer& explorer() const { return *explorer_; }
  [[nodiscard]] format::Model model(process::Runner& runner) const;
  /// As a puli.yaml, with each guess marked. A validator's is guessed from inputs that it makes.
  [[nodiscard]] std::optional<std::string> as_yaml(process::Runner& runner) const;

 private:
  bool try_origin(Origin origin, process::Runner& runner);

  Origin origin_ = Origin::none;
  std::string name_;
  std::string shortfall_;
  std::shared_ptr<const format::Format> format_;
  std::shared_ptr<HelperProgram> backwards_;
  bool is_backwards_built_ = false;
  std::vector<std::string> examples_;
  std::optional<format::Explorer> explorer_;
};

}  // namespace puli::sources
