// A written format as a model: one walk through its statements, which either makes an input or
// reads one.
#include <algorithm>
#include <charconv>

#include "base/display.hpp"
#include "base/strings.hpp"
#include "format/dsl/arguments.hpp"
#include "format/dsl/values.hpp"
#include "format/messages.hpp"

namespace puli::format {
namespace {

/// FNV-1a. Words are told apart by it, and std::hash has too few bits for that in WebAssembly.
Number fingerprint_of(std::string_view word) {
  std::uint64_t hash = 0xCBF29CE484222325U;
  for (const unsigned char byte : word) hash = (hash ^ byte) * 0x100000001B3U;
  return static_cast<Number>(hash);
}

struct Broken {
  std::string complaint;
};

class Walker {
 public:
  Walker(const Format& format, const Script& script, std::string_view input)
      : format_(format), script_(script), chooser_(script), values_(format), input_(input) {}

  Trace run() {
    Trace trace;
    try {
      walk_body(format_.statements.front(), 0);
      if (script_.reads && next_line())
        complain(msg::expected_found(msg::end_of_input(), quote(line_)));
      trace = chooser_.finish(Ending::legal);
      trace.text = std::move(text_);
    } catch (Broken& broken) {
      trace = chooser_.finish(Ending::broken);
      trace.complaint = std::move(broken.complaint);
    } catch (const TooLong&) {
      trace = chooser_.finish(Ending::too_long);
    }
    return trace;
  }

 private:
  static int slot_of(int variable) { return variable * Pattern::kSlots; }
  [[nodiscard]] int slot_of(const Statement& statement) const {
    return slot_of(std::ssize(format_.variables) + (&statement - format_.statements.data()));
  }

  [[noreturn]] void complain(const std::string& cause) const {
    const bool has_lines = script_.reads && format_.function.empty();
    throw Broken{has_lines ? msg::at_input_line(line_number_, cause) : cause};
  }

  void refuse_if(const Origin* rule) const {
    if (rule == nullptr || script_.ignores_rules) return;
    complain(msg::breaks_rule(visible(rule->text), format_.text.file, rule->line));
  }

  // Reading. Blank lines, and the number of blanks, do not matter.

  /// Whether a line with a word in it is at hand.
  bool next_line() {
    while (trim(line_).empty() && !input_.empty()) {
      line_ = take_line(input_);
      ++line_number_;
    }
    return !trim(line_).empty();
  }

  std::string_view next_word(const std::string& name, bool takes_rest = false) {
    if (std::exchange(is_line_start_, false) && !next_line())
      complain(msg::expected_before(name, msg::end_of_input()));
    if (!format_.function.empty() && trim(line_).starts_with(kStringStart))
      return take_string(line_);
    const std::string_view word = takes_rest ? trim(std::exchange(line_, "")) : take_word(line_);
    if (word.empty()) complain(msg::expected_before(name, msg::end_of_line()));
    return word;
  }

  Number read_number(const Variable& variable) {
    const std::string_view word = next_word(variable.name);
    if (variable.digits == 0) {
      if (const auto number = to_integer(word)) return *number;
    } else if (to_real(word)) {
      const Real steps = Real::parse(word) * variable.scale;
      if (abs(steps) < 9e18) return round(steps).whole();
    }
    complain(msg::expected_found(msg::a_number_for(variable.name), quote(word)));
  }

  // Writing.

  void start_word() {
    if (!std::exchange(is_line_start_, false)) text_ += ' ';
  }

  void write_number(Number value, int digits) {
    start_word();
    std::array<char, 24> buffer;  // Left uninitialised: `to_chars` fills it.
    const std::size_t start = text_.size() + (value < 0 ? 1 : 0);
    text_.append(buffer.data(),
                 std::to_chars(buffer.data(), buffer.data() + buffer.size(), value).ptr);
    if (digits == 0) return;
    text_.insert(start, std::max<int>(0, digits + 1 - (text_.size() - start)), '0');
    text_.insert(text_.end() - digits, '.');
  }

  // The walk.

  /// Chooses a value of `id`, or takes the one that was read, and checks it.
  Number settle(int id, Role role, const Place& place, Number read = 0) {
    Number value = read;
    if (!script_.reads || script_.wants_choices) {
      const Origin* culprit = nullptr;
      Range range = values_.range_of(id, place, culprit);
      if (range.low > range.high) {
        if (!script_.reads) refuse_if(culprit);
        range.high = range.low;
      }
      if (!script_.reads) {
        value = chooser_.propose(slot_of(id), role, range.low, range.high, range.soft_high);
        value = values_.mended(id, value, range, place);
      }
      chooser_.record(slot_of(id), role, value, range.low, range.high);
    }
    refuse_if(values_.add(id, value, place));
    return value;
  }

  void walk_letters(const Variable& text, const Place& place, std::string_view word, int slot) {
    const Number length = settle(text.length, Role::length, place, std::ssize(word));
    const Number last = std::ssize(text.alphabet) - 1;
    for (Number at = 0; at < length; ++at) {
      std::size_t letter = script_.reads ? text.alphabet.find(word[at])
                                         : chooser_.propose(slot, Role::letter, 0, last, last);
      if (letter == std::string::npos) return refuse_if(&text.form_origin);
      if (!script_.reads && !text.totals.empty())
        letter = values_.mended_letter(
            text, letter, length - 1 - at + (text.repeats ? Real(length) * place.remaining : 0));
      chooser_.record(slot, Role::letter, letter, 0, last);
      if (!script_.reads) text_ += text.alphabet[letter];
      values_.add_letter(text, text.alphabet[letter]);
    }
  }

  void walk_text(int id, const Place& place) {
    const Variable& text = format_.variables[id];
    const bool has_blanks =
        contains(text.alphabet, " ") ||
        std::ranges::any_of(text.words, [](const std::string& one) { return contains(one, " "); });
    std::string_view word = script_.reads ? next_word(text.name, has_blanks) : "";
    if (!script_.reads) start_word();
    if (!script_.reads && !format_.function.empty()) text_ += kStringStart;
    const std::size_t start = text_.size();
    const Number last = std::ssize(text.words) - 1;
    if (!text.alphabet.empty()) {
      walk_letters(text, place, word, slot_of(id));
    } else if (script_.reads && text.pattern) {
      if (!text.pattern->read(std::string(word), chooser_, slot_of(id)))
        refuse_if(&text.form_origin);
    } else if (script_.reads) {
      const Number chosen = std::ranges::find(text.words, word) - text.words.begin();
      if (chosen > last) refuse_if(&text.form_origin);
      chooser_.record(slot_of(id), Role::option, chosen, 0, last);
    } else if (text.pattern) {
      text.pattern->make(chooser_, slot_of(id), text_);
    } else {
      text_ += text.words[chooser_.choose(slot_of(id), Role::option, 0, last)];
    }
    if (!script_.reads) word = std::string_view(text_).substr(start);
    // A line cannot show an empty word, or blanks at its ends.
    if (format_.function.empty() && (word.empty() || trim(word) != word))
      refuse_if(&text.form_origin);
    if (text.alphabet.empty()) {
      refuse_if(values_.add(text.length, std::ssize(word), place));
      for (const char letter : word) values_.add_letter(text, letter);
    }
    refuse_if(values_.add(id, fingerprint_of(word), place));
    if (!script_.reads && !format_.function.empty()) text_ += kStringEnd;
  }

  void walk_value(int id, const Place& place) {
    const Variable& variable = format_.variables[id];
    if (variable.kind == Variable::Kind::text) return walk_text(id, place);
    const Role role = variable.is_row_length ? Role::count : Role::number;
    const Number value = settle(id, role, place, script_.reads ? read_number(variable) : 0);
    if (!script_.reads) write_number(value, variable.digits);
  }

  Number count_of(const Expression& count, int line) {
    const Real value = values_.value_of(count);
    const Origin origin{count.text + " >= 0", line};
    if (value < 0) refuse_if(&origin);
    return std::clamp<Real>(value, 0, 1e9).whole();
  }

  std::size_t choose_form(const Statement& statement) {
    const Number last = std::ssize(statement.forms) - 1;
    if (last == 0) return 0;
    if (!script_.reads) return chooser_.choose(slot_of(statement) + 1, Role::option, 0, last);
    next_line();
    std::string_view rest = line_;
    const auto form =
        std::ranges::find(statement.forms, take_word(rest),
                          [](const std::vector<Item>& items) { return items.front().literal; });
    const Number chosen = form == statement.forms.end() ? 0 : form - statement.forms.begin();
    chooser_.record(slot_of(statement) + 1, Role::option, chosen, 0, last);
    return chosen;
  }

  /// `row` is the place of a value that the line has once.
  void walk_line(const Statement& statement, const Place& row) {
    is_line_start_ = true;
    for (const Item& item : statement.forms[choose_form(statement)]) {
      if (item.count) {
        const Number count = count_of(*item.count, statement.line);
        const Number later = statement.count ? row.remaining * count : 0;
        for (Number at = 0; at < count; ++at)
          walk_value(item.variable, {at, row.row, later + count - 1 - at});
      } else if (item.variable >= 0) {
        walk_value(item.variable, row);
      } else if (!script_.reads) {
        start_word();
        text_ += item.literal;
      } else if (const std::string_view word = next_word(quote(item.literal));
                 word != item.literal) {
        complain(msg::expected_found(quote(item.literal), quote(word)));
      }
    }
    if (script_.reads && !is_line_start_ && !trim(line_).empty())
      complain(msg::expected_found(msg::end_of_line(), quote(trim(line_))));
    if (!script_.reads) text_ += '\n';
    chooser_.end_line(slot_of(statement));
  }

  void walk_once(const Statement& statement, Number row, Number remaining) {
    if (statement.row >= 0) values_.set_row(statement.row, row + 1);
    if (statement.forms.empty())
      return walk_body(statement, remaining), chooser_.end_line(slot_of(statement));
    walk_line(statement, {0, row, remaining});
  }

  void read_until_closed(const Statement& statement) {
    const int id = statement.count->variable;
    const std::size_t place = chooser_.record_later(slot_of(id));
    const std::string& closing = *statement.closing_line;
    Number count = 0;
    for (; next_line() && join(words_of(line_), " ") != closing; ++count) {
      const std::string_view before = line_;
      walk_once(statement, count, kMostChoices);
      if (line_.data() == before.data())
        complain(msg::expected_found(msg::end_of_input(), quote(line_)));
    }
    if (!closing.empty() && !next_line())
      complain(msg::expected_before(quote(closing), msg::end_of_input()));
    line_ = "";
    const Interval bounds = format_.variables[id].bounds;
    chooser_.amend(place, count, bounds.low.whole(), bounds.high.whole());
    refuse_if(values_.add(id, count, {}));
  }

  /// `cases_left` is how often the block around it comes again.
  void walk_statement(const Statement& statement, Number cases_left) {
    values_.begin(statement);
    const std::optional<std::string>& closing = statement.closing_line;
    if (!statement.count) {
      walk_once(statement, 0, cases_left);
    } else if (closing && script_.reads) {
      read_until_closed(statement);
    } else {
      if (closing) settle(statement.count->variable, Role::number, {});
      const Number count = count_of(*statement.count, statement.line);
      for (Number row = 0; row < count; ++row) {
        const std::size_t start = text_.size();
        walk_once(statement, row, count - 1 - row);
        const bool closes_early =
            closing && std::string_view(text_).substr(start).starts_with(*closing + '\n');
        const Origin origin{closes_early ? "until " + quote(*closing) : "", statement.line};
        if (closes_early) refuse_if(&origin);
      }
      if (closing && !closing->empty()) text_ += *closing + '\n';
    }
    refuse_if(values_.end(statement));
  }

  void walk_body(const Statement& block, Number cases_left) {
    for (const int id : block.body) walk_statement(format_.statements[id], cases_left);
  }

  const Format& format_;
  const Script& script_;
  Chooser chooser_;
  Values values_;
  std::string text_;
  /// What is left of the input, and of the line that is being read.
  std::string_view input_;
  std::string_view line_;
  Number line_number_ = 0;
  bool is_line_start_ = true;
};

}  // namespace

Model model_of(std::shared_ptr<const Format> format) {
  return [format = std::move(format)](const Script& script) {
    if (format->function.empty()) return Walker(*format, script, script.text).run();
    const std::optional<std::string> lines =
        script.reads ? lines_from_json(*format, script.text) : "";
    if (!lines)
      return Trace{.slots = {},
                   .choices = {},
                   .text = {},
                   .complaint = msg::not_the_arguments(visible(format->text.signature.text))};
    Trace trace = Walker(*format, script, *lines).run();
    if (!script.reads && trace.ending == Ending::legal)
      trace.text = json_from_lines(*format, trace.text);
    return trace;
  };
}

}  // namespace puli::format
