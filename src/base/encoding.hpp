// Bytes become UTF-8 text here and nowhere else. ICU does the work.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

struct UConverter;

namespace puli {

/// Decodes one file, whole or piece by piece.
class TextDecoder {
 public:
  /// Chooses the encoding from `start`, the first bytes of the file called `name`, or with
  /// `is_whole` all of them. Throws BadInput where they are text in no encoding.
  TextDecoder(std::string_view start, bool is_whole, std::string name);

  /// The length of the byte-order mark, which the caller skips.
  [[nodiscard]] std::size_t mark_length() const { return mark_length_; }
  /// Then the bytes need no decoding.
  [[nodiscard]] bool is_utf8() const { return encoding_ == "UTF-8"; }

  /// Appends the next piece to `text`; a piece may end inside a character. Throws BadInput.
  void decode(std::string_view bytes, bool is_last, std::string& text);

 private:
  bool try_encoding(const std::string& encoding, std::string_view bytes, bool is_whole);
  bool convert(std::string_view bytes, bool is_last, std::string& text);

  std::string name_;
  std::string encoding_;
  std::size_t mark_length_ = 0;
  std::shared_ptr<UConverter> converter_;
};

/// All of a file as UTF-8. Throws BadInput, which names it. O(length).
std::string decode_text(std::string_view bytes, const std::string& name);

}  // namespace puli
