#include "base/encoding.hpp"

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <unicode/ustring.h>

#include <algorithm>
#include <array>
#include <vector>

#include "base/error.hpp"
#include "base/messages.hpp"

namespace puli {
namespace {

/// ICU's guesses, the likeliest first. It gives a confidence of 10 to whatever is merely possible.
std::vector<std::string> guessed_encodings(std::string_view bytes, int least_confidence) {
  constexpr std::size_t kSample = 64 << 10;
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
  ucsdet_setText(detector.getAlias(), bytes.data(), std::min(bytes.size(), kSample), &status);
  int count = 0;
  const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
  std::vector<std::string> names;
  for (int i = 0; i < count && ucsdet_getConfidence(matches[i], &status) >= least_confidence; ++i)
    names.emplace_back(ucsdet_getName(matches[i], &status));
  return names;
}

}  // namespace

// Detectors need far more text than a contest file holds: they read print("예") in CP949 as Central
// European, which turns a right program into a wrong one. So the encodings that puli's users have
// come first, and ICU's strict converters say which one the bytes are in.
TextDecoder::TextDecoder(std::string_view start, bool is_whole, std::string name)
    : name_(std::move(name)) {
  const auto takes = [&](const std::string& encoding) {
    return try_encoding(encoding, start.substr(mark_length_), is_whole);
  };
  const auto takes_as_utf16 = [&](const std::string& encoding) {
    return encoding.starts_with("UTF-16") && takes(encoding);
  };
  UErrorCode status = U_ZERO_ERROR;
  int length = 0;
  const char* marked = ucnv_detectUnicodeSignature(
      start.data(), std::min<std::size_t>(start.size(), 8), &length, &status);
  // The mark of UTF-7 is plain ASCII.
  if (marked != nullptr && !start.starts_with('+')) mark_length_ = length;
  const bool may_be_utf16 = start.find('\0') != std::string_view::npos;
  if ((mark_length_ > 0 && takes(marked)) ||
      (may_be_utf16 && std::ranges::any_of(guessed_encodings(start, 11), takes_as_utf16)) ||
      takes("UTF-8") || takes("windows-949") ||
      std::ranges::any_of(guessed_encodings(start, 0), takes))
    return;
  throw BadInput(msg::not_text(name_));
}

bool TextDecoder::try_encoding(const std::string& encoding, std::string_view bytes, bool is_whole) {
  UErrorCode status = U_ZERO_ERROR;
  converter_.reset(ucnv_open(encoding.c_str(), &status), ucnv_close);
  ucnv_setToUCallBack(converter_.get(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr,
                      &status);
  std::string ignored;
  if (U_FAILURE(status) || !convert(bytes, is_whole, ignored)) return false;
  ucnv_reset(converter_.get());
  encoding_ = encoding;
  return true;
}

bool TextDecoder::convert(std::string_view bytes, bool is_last, std::string& text) {
  // No encoding makes more than two UTF-16 units of a byte, so a step never splits a pair.
  constexpr std::size_t kStep = 4 << 10;
  std::array<UChar, 2 * kStep + 8> units;      // Left uninitialised: ICU fills it.
  std::array<char, 3 * units.size()> encoded;  // So is this.
  UErrorCode status = U_ZERO_ERROR;
  do {
    const char* from = bytes.data();
    bytes.remove_prefix(std::min(bytes.size(), kStep));
    UChar* end = units.data();
    ucnv_toUnicode(converter_.get(), &end, units.end(), &from, bytes.data(), nullptr,
                   static_cast<UBool>(is_last && bytes.empty()), &status);
    int length = 0;
    u_strToUTF8(encoded.data(), encoded.size(), &length, units.data(), end - units.data(), &status);
    if (U_FAILURE(status)) return false;
    text.append(encoded.data(), length);
  } while (!bytes.empty());
  return true;
}

void TextDecoder::decode(std::string_view bytes, bool is_last, std::string& text) {
  if (!convert(bytes, is_last, text)) throw BadInput(msg::broken_text(name_, encoding_));
}

std::string decode_text(std::string_view bytes, const std::string& name) {
  TextDecoder decoder(bytes, true, name);
  bytes.remove_prefix(decoder.mark_length());
  if (decoder.is_utf8()) return std::string(bytes);
  std::string text;
  decoder.decode(bytes, true, text);
  return text;
}

}  // namespace puli
