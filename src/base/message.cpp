#include "base/message.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "base/audience.hpp"
#include "base/strings.hpp"

namespace puli {
namespace {

thread_local Locale current_locale = Locale::english;

enum class FinalSound { vowel, l, other_consonant };

/// How `text` ends when it is read aloud in Korean.
FinalSound final_sound_of(std::string_view text) {
  using enum FinalSound;
  text = text.substr(0, text.find_last_not_of("\"')]}") + 1);
  if (text.empty()) return vowel;
  const auto byte = [&](std::size_t back) {
    return static_cast<unsigned char>(text[text.size() - back]);
  };
  if (text.size() > 1 && is_letter(byte(1)) && is_letter(byte(2))) {
    const std::string end = lower_case(text.substr(text.size() - 2));  // A word, not a letter.
    if (end[1] == 'l' || end == "le") return l;
    return contains("mn", end.substr(1)) || contains("me ne ng", end) ? other_consonant : vowel;
  }
  if (byte(1) < 0x80 || text.size() < 3) {
    const std::string_view last = text.substr(text.size() - 1);
    return contains("178LRlr", last) ? l : contains("036MNmn", last) ? other_consonant : vowel;
  }
  const int syllable = (byte(3) & 0x0F) << 12 | (byte(2) & 0x3F) << 6 | (byte(1) & 0x3F);
  const int consonant = (syllable - 0xAC00) % 28;
  return consonant == 0 ? vowel : consonant == 8 ? l : other_consonant;
}

std::string inflect(const std::string& value, std::string_view forms) {
  if (forms.empty()) return value;
  const std::string first(forms.substr(0, forms.find('/')));
  const std::string second(forms.substr(forms.find('/') + 1));
  const bool is_particle = static_cast<unsigned char>(forms.front()) >= 0x80;
  if (!is_particle) return value + ' ' + (value == "1" ? first : second);
  // The particle that only gains a vowel after a consonant gains none after an L.
  const FinalSound sound = final_sound_of(value);
  const bool gains_vowel = first.starts_with("\uC73C");
  return value +
         (sound == FinalSound::vowel || (sound == FinalSound::l && gains_vowel) ? second : first);
}

}  // namespace
}  // namespace puli

template <>
struct fmt::formatter<puli::Argument> {
  auto parse(format_parse_context& context) {
    const char* end = std::find(context.begin(), context.end(), '}');
    forms = {context.begin(), end};
    return end;
  }
  auto format(const puli::Argument& argument, format_context& context) const {
    const std::string text = puli::inflect(argument.text, forms);
    return std::copy(text.begin(), text.end(), context.out());
  }
  std::string_view forms;
};

namespace puli {

void set_locale(Locale locale) { current_locale = locale; }

Locale locale() { return current_locale; }

Locale locale_from_environment() {
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const char* value = std::getenv(name);
    if (value == nullptr || *value == '\0') continue;
    const std::string_view setting = value;
    const bool korean = setting.substr(0, setting.find_first_of("_.-@")) == "ko";
    return korean ? Locale::korean : Locale::english;
  }
  return Locale::english;
}

std::string fill(std::string_view pattern, std::span<const Argument> arguments) {
  fmt::dynamic_format_arg_store<fmt::format_context> store;
  for (const Argument& argument : arguments) store.push_back(std::cref(argument));
  return contains(pattern, "⟦") ? fmt::vformat(for_audience(pattern), store)
                                : fmt::vformat(pattern, store);
}

std::string Note::text() const {
  return fill(locale() == Locale::korean ? kind->korean_ : kind->english_, data);
}

std::vector<std::string> texts_of(const std::vector<Note>& notes) {
  std::vector<std::string> texts(notes.size());
  std::ranges::transform(notes, texts.begin(), &Note::text);
  return texts;
}

std::string fixed(double value, int decimals) { return fmt::format("{:.{}f}", value, decimals); }

std::string shortest(double value) { return fmt::format("{}", value); }

std::string zero_padded(std::size_t number, std::size_t digits) {
  const std::string text = std::to_string(number);
  return std::string(digits - std::min(digits, text.size()), '0') + text;
}

std::string grouped(const Argument& digits) {
  std::string text;
  for (std::size_t i = 0; i < digits.text.size(); ++i) {
    if (i > 0 && (digits.text.size() - i) % 3 == 0) text += ',';
    text += digits.text[i];
  }
  return text;
}

}  // namespace puli
