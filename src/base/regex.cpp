#include "base/regex.hpp"

#include <unicode/normalizer2.h>
#include <unicode/regex.h>

#include <stdexcept>

namespace puli {
namespace {

icu::UnicodeString to_icu(std::string_view text) {
  return icu::UnicodeString::fromUTF8({text.data(), static_cast<std::int32_t>(text.size())});
}

std::string from_icu(const icu::UnicodeString& text) {
  std::string bytes;
  return text.toUTF8String(bytes);
}

}  // namespace

struct Regex::Compiled {
  std::unique_ptr<icu::RegexPattern> pattern;

  /// `text` must outlive the result.
  std::unique_ptr<icu::RegexMatcher> matcher(const icu::UnicodeString& text,
                                             UErrorCode& status) const {
    constexpr int kMostSteps = 5000;
    std::unique_ptr<icu::RegexMatcher> made(pattern->matcher(text, status));
    if (made == nullptr) throw std::bad_alloc();
    made->setTimeLimit(kMostSteps, status);
    return made;
  }
};

Regex::Regex(std::string_view pattern) {
  UErrorCode status = U_ZERO_ERROR;
  compiled_ = std::make_shared<Compiled>(Compiled{
      std::unique_ptr<icu::RegexPattern>(icu::RegexPattern::compile(to_icu(pattern), 0, status))});
  if (U_FAILURE(status) != 0) throw std::invalid_argument(std::string(pattern));
}

std::optional<Groups> Regex::find(std::string_view text) const {
  std::vector<Groups> all = find_all(text);
  return all.empty() ? std::nullopt : std::optional(std::move(all.front()));
}

std::vector<Groups> Regex::find_all(std::string_view text) const {
  UErrorCode status = U_ZERO_ERROR;
  const icu::UnicodeString subject = to_icu(text);
  const auto matcher = compiled_->matcher(subject, status);
  std::vector<Groups> all;
  while (matcher->find(status) != 0) {
    Groups& groups = all.emplace_back();
    for (int i = 0; i <= matcher->groupCount(); ++i)
      groups.push_back(from_icu(matcher->group(i, status)));
  }
  return all;
}

std::string Regex::replace(std::string_view text, std::string_view replacement) const {
  UErrorCode status = U_ZERO_ERROR;
  const icu::UnicodeString subject = to_icu(text);
  const icu::UnicodeString replaced =
      compiled_->matcher(subject, status)->replaceAll(to_icu(replacement), status);
  return U_FAILURE(status) != 0 ? std::string(text) : from_icu(replaced);
}

std::vector<std::string> Regex::replace_each(std::string_view text,
                                             std::string_view replacement) const {
  UErrorCode status = U_ZERO_ERROR;
  const icu::UnicodeString subject = to_icu(text);
  const auto matcher = compiled_->matcher(subject, status);
  std::vector<std::string> texts;
  for (std::int32_t done = 0; matcher->find(status) != 0; done = matcher->end(status)) {
    icu::UnicodeString changed(subject, 0, done);
    matcher->appendReplacement(changed, to_icu(replacement), status);
    texts.push_back(from_icu(changed.append(subject.tempSubString(matcher->end(status)))));
  }
  return texts;
}

std::string normalised(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* form = icu::Normalizer2::getNFKCInstance(status);
  if (form == nullptr) throw std::bad_alloc();
  return from_icu(form->normalize(to_icu(text), status));
}

}  // namespace puli
