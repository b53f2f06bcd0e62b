// The state that the passes of the text shrinker share.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <unordered_map>

#include "format/text/document.hpp"
#include "format/text/line_forms.hpp"
#include "format/text/text_shrinker.hpp"

namespace puli::format::text {

class ShrinkSearch {
 public:
  ShrinkSearch(std::string text, bool validated,
               std::function<TryResult(const std::string&)> try_text)
      : text_(std::move(text)),
        document_(Document::of(text_)),
        forms_(validated ? std::nullopt : std::optional(LineForms(document_))),
        try_text_(std::move(try_text)) {}

  /// The smallest failing input so far.
  [[nodiscard]] const Document& document() const { return document_; }
  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] std::size_t successes() const { return successes_; }
  [[nodiscard]] bool is_validated() const { return !forms_; }
  [[nodiscard]] bool is_over() const { return is_over_; }

  /// Tries `candidate`, and adopts it if it fails. One that is no simpler counts as illegal.
  TryResult offer(const Document& candidate) {
    std::string text = candidate.text();
    if (is_over_) return TryResult::out_of_budget;
    if (text.size() > text_.size() || (text.size() == text_.size() && text >= text_))
      return TryResult::illegal;
    if (forms_ && !forms_->allows(candidate)) return TryResult::illegal;
    const auto [known, is_new] =
        tried_.try_emplace(std::hash<std::string>{}(text), TryResult::passes);
    if (!is_new) return known->second;
    const TryResult result = try_text_(text);
    is_over_ = result == TryResult::out_of_budget;
    if (result == TryResult::fails) {
      ++successes_;
      text_ = std::move(text);
      document_ = Document::of(text_);
    } else {
      known->second = result;
    }
    return result;
  }

 private:
  std::string text_;
  Document document_;
  std::optional<LineForms> forms_;  ///< Stands in for a validator.
  std::function<TryResult(const std::string&)> try_text_;
  std::unordered_map<std::size_t, TryResult> tried_;
  std::size_t successes_ = 0;
  bool is_over_ = false;
};

/// Lowers numbers and simplifies strings, many at once and then, with `singly`, one by one.
void simplify_values(ShrinkSearch& search, bool singly);

}  // namespace puli::format::text
