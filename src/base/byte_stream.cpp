#include "base/byte_stream.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>

#include "base/display.hpp"
#include "base/error.hpp"
#include "base/interrupt.hpp"
#include "base/messages.hpp"

namespace puli {
namespace {

/// Turns `count` UTF-16 units into UTF-8. No character that puli reads lies beyond U+FFFF, so each
/// half of a surrogate pair becomes U+FFFD.
template <bool BigEndian>
std::size_t decode_utf16(const char* __restrict from, std::size_t count, char* __restrict to) {
  const auto unit = [from](std::size_t i) {
    std::uint16_t value = 0;
    std::memcpy(&value, from + 2 * i, 2);
    return BigEndian ? static_cast<std::uint16_t>(value << 8 | value >> 8) : value;
  };
  std::uint16_t all = 0;
  for (std::size_t i = 0; i < count; ++i) {
    all |= unit(i);
    to[i] = static_cast<char>(unit(i));
  }
  if (all < 0x80) return count;

  std::size_t length = 0;
  for (std::size_t i = 0; i < count; ++i) {
    const int code = (unit(i) & 0xF800) == 0xD800 ? 0xFFFD : unit(i);
    length += utf8proc_encode_char(code, reinterpret_cast<utf8proc_uint8_t*>(to + length));
  }
  return length;
}

}  // namespace

ByteStream ByteStream::open(const std::string& path) {
  ByteStream stream;
  stream.name_ = path == "-" ? msg::standard_input() : visible(path);
  stream.file_ = Descriptor(path == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 3)
                                        : ::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  struct stat status = {};
  if (!stream.file_ || fstat(stream.file_.get(), &status) != 0) {
    const int error = errno;
    throw_if_interrupted();
    throw BadInput(msg::cannot_read(stream.name_, system_reason(error)));
  }
  if (S_ISREG(status.st_mode)) stream.file_size_ = status.st_size;
  // A larger pipe lets the writer run while we parse.
  if (S_ISFIFO(status.st_mode)) fcntl(stream.file_.get(), F_SETPIPE_SZ, 1 << 20);
  return stream;
}

ByteStream ByteStream::of_text(std::string_view text, std::string name) {
  ByteStream stream;
  stream.name_ = std::move(name);
  stream.text_ = text;
  return stream;
}

void ByteStream::limit(std::uint64_t bytes, std::string_view limit_in_words) {
  limit_ = bytes;
  limit_in_words_ = limit_in_words;
  check_limit(file_size_);
}

void ByteStream::check_limit(std::uint64_t bytes) const {
  if (bytes > limit_) throw BadInput(msg::input_over_limit(name_, limit_in_words_));
}

std::size_t ByteStream::read_raw(char* to, std::size_t most) {
  if (!file_) {
    const std::size_t count = text_.copy(to, most);
    text_.remove_prefix(count);
    return count;
  }
  while (!ended_) {
    throw_if_interrupted();
    const ssize_t count = ::read(file_.get(), to, most);
    if (count >= 0) {
      ended_ = count == 0;
      check_limit(bytes_read_ += count);
      return count;
    }
    if (errno == EAGAIN) {
      pollfd readable{file_.get(), POLLIN, 0};
      poll(&readable, 1, -1);
    } else if (errno != EINTR) {
      throw BadInput(msg::cannot_read(name_, system_reason(errno)));
    }
  }
  return 0;
}

void ByteStream::detect_encoding() {
  std::array<char, 4> head{};
  std::size_t size = 0;
  while (size < head.size()) {
    const std::size_t count = read_raw(head.data() + size, head.size() - size);
    if (count == 0) break;
    size += count;
  }
  undecoded_.assign(head.data(), size);
  const auto drop = [&](std::string_view mark) {
    const bool marked = undecoded_.starts_with(mark);
    if (marked) undecoded_.erase(0, mark.size());
    return marked;
  };
  const auto zero_at = [&](std::size_t i) {
    return size == 4 && head.at(i) == 0 && head.at(i + 2) == 0 && head.at(1 - i) != 0;
  };
  if (drop("\xFF\xFE") || zero_at(1)) {
    encoding_ = Encoding::utf16_little;
  } else if (drop("\xFE\xFF") || zero_at(0)) {
    encoding_ = Encoding::utf16_big;
  } else {
    drop("\xEF\xBB\xBF");
    encoding_ = Encoding::utf8;
  }
}

std::size_t ByteStream::read_utf16(char* to, std::size_t most) {
  std::array<char, 32 << 10> raw;  // Left uninitialised: it is filled below.
  std::size_t size = undecoded_.copy(raw.data(), raw.size());
  const std::size_t wanted = std::min(raw.size(), most / 3 * 2);
  for (std::size_t count = 1; count > 0 && size < 2; size += count) {
    count = read_raw(raw.data() + size, wanted - size);
  }
  if (size == 1) {  // Half a unit at the end: pass it on as a byte that no reader accepts.
    undecoded_.clear();
    *to = '\xFF';
    return 1;
  }
  undecoded_.assign(raw.data() + size / 2 * 2, size % 2);
  return encoding_ == Encoding::utf16_big ? decode_utf16<true>(raw.data(), size / 2, to)
                                          : decode_utf16<false>(raw.data(), size / 2, to);
}

std::size_t ByteStream::read(char* to, std::size_t most) {
  if (encoding_ == Encoding::unknown) detect_encoding();
  if (encoding_ != Encoding::utf8) return read_utf16(to, most);
  const std::size_t held = undecoded_.copy(to, most);
  undecoded_.clear();
  return held + read_raw(to + held, most - held);
}

std::string whole_text(ByteStream stream) {
  constexpr std::size_t kStep = 16 << 10;
  std::string text;
  for (std::size_t count = 1; count > 0;) {
    const std::size_t size = text.size();
    text.resize(size + kStep);
    count = stream.read(text.data() + size, kStep);
    text.resize(size + count);
  }
  return text;
}

bool is_utf8(std::string_view text) {
  const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.data());
  return utf8proc_decompose(bytes, std::ssize(text), nullptr, 0, utf8proc_option_t{}) >= 0;
}

}  // namespace puli
