// The bytes of a file, a pipe or a string as UTF-8, whichever way they were saved.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "base/descriptor.hpp"

namespace puli {

/// Drops a byte-order mark, and decodes UTF-16 of either order, marked or not.
class ByteStream {
 public:
  /// "-" is standard input. Throws BadInput.
  static ByteStream open(const std::string& path);
  /// `text` must outlive the stream.
  static ByteStream of_text(std::string_view text, std::string name);

  /// Writes up to `most` bytes (at least 64) and returns how many; 0 at the end.
  std::size_t read(char* to, std::size_t most);

  /// Throws BadInput, now or while reading, if there are more than `bytes` before decoding.
  void limit(std::uint64_t bytes, std::string_view limit_in_words);

  /// Safe to print.
  [[nodiscard]] const std::string& name() const { return name_; }

 private:
  enum class Encoding { unknown, utf8, utf16_little, utf16_big };

  std::size_t read_raw(char* to, std::size_t most);
  void detect_encoding();
  std::size_t read_utf16(char* to, std::size_t most);
  void check_limit(std::uint64_t bytes) const;

  std::string name_;
  Descriptor file_;
  std::string_view text_;
  Encoding encoding_ = Encoding::unknown;
  std::string undecoded_;
  bool ended_ = false;
  std::uint64_t file_size_ = 0;
  std::uint64_t bytes_read_ = 0;
  std::uint64_t limit_ = UINT64_MAX;
  std::string_view limit_in_words_;
};

std::string whole_text(ByteStream stream);

bool is_utf8(std::string_view text);

}  // namespace puli
