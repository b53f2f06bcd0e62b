// The batch path: the last eight letters of each word go, right-aligned, into one 64-bit slot.
// Every byte lane of the slots is then one decimal column, and counting a letter in all columns is
// a vector compare and subtract. `add_word` is the plain path that tests it.
#include "problems/wordmath/scales.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#if defined(__SSE2__)
#include <emmintrin.h>
#endif

#include "base/cpu.hpp"
#include "base/scanner.hpp"
#include "base/strings.hpp"

namespace puli::wordmath {
namespace {

constexpr auto kPowersOfTen = [] {
  std::array<std::uint64_t, Decimal::kLimbDigits> powers{1};
  for (std::size_t i = 1; i < powers.size(); ++i) powers[i] = powers[i - 1] * 10;
  return powers;
}();

/// One addition puts under kBase / 9 on a limb, so this many cannot overflow it.
constexpr std::size_t kAdditionsBetweenCarries = 8192;

using Lanes = std::uint8_t __attribute__((vector_size(16)));
constexpr std::size_t kMostSlots = Scales::kBatchBytes / 2 + 32;

/// Bit i says whether byte i of these 64 is in the ASCII range that holds the letters.
[[gnu::always_inline]] inline std::uint64_t letter_bits(const char* text,
                                                        [[maybe_unused]] bool portable) {
  std::uint64_t bits = 0;
#if defined(__SSE2__)
  if (!portable) {
    for (int i = 0; i < 64; i += 16) {
      const __m128i bytes = _mm_loadu_si128(reinterpret_cast<const __m128i*>(text + i));
      bits |= static_cast<std::uint64_t>(_mm_movemask_epi8(_mm_add_epi8(bytes, bytes))) << i;
    }
    return bits;
  }
#endif
  for (int i = 0; i < 64; i += 8) {
    std::uint64_t bytes = 0;
    std::memcpy(&bytes, text + i, 8);
    bits |= ((bytes >> 6 & 0x0101010101010101U) * 0x0102040810204080U >> 56) << i;
  }
  return bits;
}

Lanes lanes_at(const void* bytes) {
  Lanes lanes;
  std::memcpy(&lanes, bytes, sizeof lanes);
  return lanes;
}

/// The bytes that are neither separators nor line ends. A batch is too short to overflow a lane.
std::size_t count_word_bytes(std::string_view text) {
  static_assert(Scales::kBatchBytes / sizeof(Lanes) < 256);
  Lanes gaps{};
  std::size_t at = 0;
  for (; at + sizeof(Lanes) <= text.size(); at += sizeof(Lanes)) {
    const Lanes c = lanes_at(text.data() + at);
    gaps -= std::bit_cast<Lanes>((c - '\t' < 4) | (c == ' ') | (c == ',') | (c == ';'));
  }
  std::size_t count = at;
  for (std::size_t lane = 0; lane < sizeof(Lanes); ++lane) count -= gaps[lane];
  for (const char c : text.substr(at)) count += c == '\n' || is_separator(c) ? 0 : 1;
  return count;
}

struct Slots {
  std::array<std::uint16_t, kMostSlots> ends;   ///< Of the words, in the text.
  std::array<std::uint64_t, kMostSlots> tails;  ///< Their last eight letters; zeros follow.
  bool has_long_word;
};

/// Returns the number of words.
[[gnu::always_inline]] inline std::size_t cut_words_with(std::string_view text, Slots& slots,
                                                         bool portable) {
  // All loads come first: on some machines a load waits for the address of every earlier store.
  std::array<std::uint64_t, Scales::kBatchBytes / 64 + 1> after_words;
  const std::size_t blocks = (text.size() + 63) / 64;
  std::uint64_t before = 0;
  for (std::size_t block = 0; block < blocks; ++block) {
    const std::uint64_t bits = letter_bits(text.data() + 64 * block, portable);
    after_words[block] = ~bits & (bits << 1 | before);
    before = bits >> 63;
  }
  if (text.size() % 64 != 0) after_words[blocks - 1] &= (std::uint64_t{1} << text.size() % 64) - 1;

  std::size_t count = 0;
  for (std::size_t block = 0; block < blocks; ++block) {
    // Sixteen at a time, past the end if need be, so that the loop's length is predictable.
    std::uint64_t bits = after_words[block];
    const std::size_t end = count + std::popcount(bits);
    for (; count < end; count += 16) {
#pragma GCC unroll 16
      for (std::size_t k = 0; k < 16; ++k, bits &= bits - 1) {
        slots.ends[count + k] = static_cast<std::uint16_t>(64 * block + std::countr_zero(bits));
      }
    }
    count = end;
  }

  std::uint64_t long_words = 0;
  for (std::size_t i = 0; i < count; ++i) {
    const char* const tail = text.data() + slots.ends[i] - 8;
    std::uint64_t bytes = 0;
    std::memcpy(&bytes, tail, 8);
    const std::uint64_t gaps = ~bytes & 0x4040404040404040U;
    // Keeps the bytes above the highest gap, in upper case. Of the gap only a top bit can stay.
    slots.tails[i] = bytes & 0xDFDFDFDFDFDFDFDFU & ~std::uint64_t{0} << std::bit_width(gaps);
    long_words |= static_cast<std::uint64_t>(gaps == 0) & static_cast<unsigned>(tail[-1] >> 6);
  }
  std::fill_n(slots.tails.begin() + count, 8, 0);
  slots.has_long_word = long_words != 0;
  return count;
}

#if defined(__x86_64__)
[[gnu::target("avx2,bmi,bmi2,lzcnt,popcnt")]] std::size_t cut_words_with_avx2(std::string_view text,
                                                                              Slots& slots) {
  return cut_words_with(text, slots, false);
}
#endif

std::size_t cut_words(std::string_view text, Slots& slots) {
#if defined(__x86_64__)
  if (instructions() >= Instructions::avx2) return cut_words_with_avx2(text, slots);
#endif
  return cut_words_with(text, slots, instructions() == Instructions::portable);
}

struct Columns {
  std::uint64_t weight = 0;
  std::size_t letters = 0;
};

/// Lanes `letter` in each column of `count` slots; `count` is a multiple of 8.
Columns count_columns(const std::uint64_t* slots, std::size_t count, char letter) {
  Columns total;
  for (std::size_t start = 0; start < count; start += 2000) {  // 250 rounds fit a byte.
    std::array<Lanes, 4> counts{};
    for (std::size_t i = start; i < std::min(count, start + 2000); i += 8) {
      for (std::size_t k = 0; k < counts.size(); ++k) {
        counts[k] -=
            std::bit_cast<Lanes>(lanes_at(slots + i + 2 * k) == static_cast<std::uint8_t>(letter));
      }
    }
    for (int column = 0; column < 8; ++column) {
      std::size_t times = 0;
      for (const Lanes& lanes : counts) times += lanes[column] + lanes[column + 8];
      total.weight += times * kPowersOfTen[7 - column];
      total.letters += times;
    }
  }
  return total;
}

}  // namespace

std::size_t Scales::add_word(std::string_view word) {
  for (std::size_t i = 0; i < word.size(); ++i) {
    const auto byte = static_cast<unsigned char>(word[i]);
    if (slot_of_[byte] != kUnknown) continue;
    if (!is_letter(byte) || puzzle_.letters.size() == kMaxLetters) return i;
    slot_of_[byte | 0x20] = slot_of_[byte & ~0x20] =
        static_cast<std::uint8_t>(puzzle_.letters.size());
    puzzle_.letters.push_back({static_cast<char>(byte & ~0x20), {}});
  }
  weigh(word, 0);
  if (puzzle_.word_count++ < Puzzle::kKeptWords) {
    std::string start(word.substr(0, Word::kKeptLetters));
    for (char& letter : start) letter &= ~0x20;
    puzzle_.words.push_back({start, word.size()});
  }
  return std::string_view::npos;
}

bool Scales::add_batch(std::string_view text, std::uint64_t most) {
  if (puzzle_.word_count < Puzzle::kKeptWords) return false;
  Slots slots;  // Left uninitialised: `cut_words` fills what is read.
  const std::size_t count = cut_words(text, slots);
  if (count > most) return false;

  std::array<std::uint64_t, kMaxLetters> weights{};
  std::size_t letters = 0;
  for (std::size_t i = 0; i < puzzle_.letters.size(); ++i) {
    const Columns columns =
        count_columns(slots.tails.data(), (count + 7) / 8 * 8, puzzle_.letters[i].name);
    weights[i] = columns.weight;
    letters += columns.letters;
  }
  const auto head_of = [&](std::size_t word) {
    const char* const end = text.data() + slots.ends[word];
    const char* begin = end;
    while (begin > text.data() && slot_of_[static_cast<unsigned char>(begin[-1])] != kUnknown)
      --begin;
    return std::string_view(begin, std::max<std::ptrdiff_t>(end - begin - 8, 0));
  };
  for (std::size_t i = 0; slots.has_long_word && i < count; ++i) letters += head_of(i).size();
  if (letters != count_word_bytes(text)) return false;

  for (std::size_t i = 0; i < puzzle_.letters.size(); ++i)
    puzzle_.letters[i].weight.limbs[0] += weights[i];
  weigh("", 1);  // Lanes as one addition to the lowest limb.
  for (std::size_t i = 0; slots.has_long_word && i < count; ++i) {
    if (const std::string_view head = head_of(i); !head.empty()) weigh(head, 8);
  }
  puzzle_.word_count += count;
  return true;
}

void Scales::weigh(std::string_view letters, std::size_t place) {
  const std::size_t limbs = (place + letters.size() - 1) / Decimal::kLimbDigits + 1;
  std::array<std::uint64_t*, kMaxLetters> weights{};
  for (std::size_t i = 0; i < puzzle_.letters.size(); ++i) {
    Decimal& weight = puzzle_.letters[i].weight;
    if (weight.limbs.size() < limbs) weight.widen(limbs);
    weights[i] = weight.limbs.data();
  }
  for (std::size_t i = letters.size(); i-- > 0; ++place) {
    weights[slot_of_[static_cast<unsigned char>(letters[i])]][place / Decimal::kLimbDigits] +=
        kPowersOfTen[place % Decimal::kLimbDigits];
  }
  dirty_limbs_ = std::max(dirty_limbs_, limbs);
  if (++additions_ == kAdditionsBetweenCarries) carry();
}

void Scales::carry() {
  for (Letter& letter : puzzle_.letters) letter.weight.carry(dirty_limbs_);
  dirty_limbs_ = additions_ = 0;
}

Puzzle Scales::finish() {
  carry();
  std::ranges::sort(puzzle_.letters, {}, &Letter::name);
  return std::move(puzzle_);
}

}  // namespace puli::wordmath
