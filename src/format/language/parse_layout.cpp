#include <algorithm>

#include "base/display.hpp"
#include "base/strings.hpp"
#include "format/language/parse.hpp"
#include "format/messages.hpp"

namespace puli::format {
namespace {

constexpr int kDeepestBlock = 8;
/// How often an unnamed repeat comes at most.
constexpr Real kUsualRepeats = 10;

/// What `where` says of the names' types, which the layout needs first.
struct Types {
  std::vector<std::string> texts;
  std::map<std::string, int> digits;
};

Types types_in(Draft& draft) {
  Types types;
  int number = draft.text.where.line;
  for (const std::string_view text : lines_of(draft.text.where.text)) {
    LineParser line(draft, text, number++);
    const bool is_real = line.rest().starts_with("real(") && line.take("real") && line.take("(");
    std::vector<std::string> names;
    while (!line.peek_name().empty() && !is_listed("in matches", line.peek_name())) {
      names.push_back(line.name());
      while (line.take("[i]") || line.take("[j]")) continue;
      if (!line.take(",")) break;
    }
    if (is_real) {
      const std::string_view digits = line.rest().substr(0, line.rest().find(')'));
      const std::int64_t count = to_integer(trim(digits)).value_or(0);
      if (count < 1 || count > 9) line.fail(msg::bad_real());
      for (const std::string& name : names) types.digits[name] = static_cast<int>(count);
    } else if (line.take("matches") || (line.take("in") && (line.take("{"), line.has_string()))) {
      types.texts.insert(types.texts.end(), names.begin(), names.end());
    }
  }
  return types;
}

class LayoutParser {
 public:
  explicit LayoutParser(Draft& draft) : draft_(draft), types_(types_in(draft)) {
    draft_.statements.emplace_back();
  }

  void parse_input() {
    int number = draft_.text.input.line;
    for (const std::string_view text : lines_of(draft_.text.input.text)) {
      if (!LineParser(draft_, text, number).is_done())
        lines_.push_back({text, number, text.find_first_not_of(" \t")});
      ++number;
    }
    if (lines_.empty()) draft_.fail(draft_.text.input.line, msg::empty_layout());
    parse_block(0, 0);
    if (next_ < lines_.size()) draft_.fail(lines_[next_].number, msg::bad_indent());
  }

  void parse_signature() {
    const std::string text = replace_all(draft_.text.signature.text, "\n", " ");
    LineParser line(draft_, text, draft_.text.signature.line);
    line.take("public");
    draft_.result = value_type(line);
    draft_.function = line.name();
    line.expect("(");
    do {
      const ValueType type = value_type(line);
      add_parameter(type, line.name(), line);
      draft_.parameters.push_back(type);
    } while (line.take(","));
    line.expect(")");
    line.take("{");
    line.expect_end();
  }

 private:
  struct Line {
    std::string_view text;
    int number;
    std::size_t indent;
  };

  Statement& at(int statement) { return draft_.statements[statement]; }

  int open_statement(int parent, int line) {
    const int id = static_cast<int>(draft_.statements.size());
    draft_.statements.push_back({.line = line, .parent = parent, .begin = ++order_});
    at(parent).body.push_back(id);
    return id;
  }

  int declare(const std::string& name, Variable::Kind kind, int statement, LineParser& line) {
    const int id = draft_.add_variable({name, line.origin().line, kind, ++order_, statement});
    if (!draft_.names.try_emplace(name, draft_.expression_of(id)).second)
      line.fail(msg::name_twice(name));
    if (kind == Variable::Kind::length) draft_.variables[id].bounds.low = 0;
    return id;
  }

  /// `length_name` is that of its length if it is a string.
  int declare_value(const std::string& name, const std::string& length_name, int statement,
                    const std::optional<Expression>& list, LineParser& line) {
    const bool is_text = std::ranges::count(types_.texts, name) > 0;
    const int length = is_text ? declare(length_name, Variable::Kind::length, statement, line) : -1;
    const int id =
        declare(name, is_text ? Variable::Kind::text : Variable::Kind::number, statement, line);
    for (const int one : is_text ? std::vector{length, id} : std::vector{id}) {
      Variable& variable = draft_.variables[one];
      variable.repeats = list ? list : at(statement).count;
      variable.is_list = list.has_value();
    }
    Variable& variable = draft_.variables[id];
    variable.length = length;
    // Only a function's string can be empty: a blank would not show it.
    if (is_text && draft_.function.empty()) draft_.variables[length].bounds.low = 1;
    if (const auto digits = types_.digits.find(name); digits != types_.digits.end() && !is_text)
      variable.scale = std::pow(10.0L, variable.digits = digits->second);
    if (variable.repeats) draft_.names.try_emplace("len(" + name + ')', *variable.repeats);
    if (is_text) draft_.names.try_emplace("len(" + name + "[i])", draft_.expression_of(length));
    return id;
  }

  /// A count may use only single values that are known by then.
  Expression count_in(LineParser& line) {
    Expression count = line.expression();
    std::vector<int> used;
    count.list_variables(used);
    for (const int id : used) {
      const Variable& variable = draft_.variables[id];
      const int scope = draft_.scope_of(id);
      if (variable.is_list || variable.digits > 0 || (scope >= 0 && at(scope).end != 0))
        line.fail(msg::bad_count(variable.name));
    }
    return count;
  }

  std::vector<Item> parse_items(int statement, LineParser& line) {
    std::vector<Item> items;
    while (!line.is_done() && !line.rest().starts_with('|')) {
      if (line.has_string() || line.peek_name().empty()) {
        std::string_view rest = line.rest();
        const bool is_quoted = line.has_string();
        const std::string word = is_quoted ? line.string() : std::string(take_word(rest));
        if (is_quoted ? words_of(word) != std::vector<std::string_view>{word}
                      : !to_integer(word) || !line.take(word))
          line.expected(msg::a_name());
        items.push_back({.literal = word});
        continue;
      }
      const std::string name = line.name();
      Item item;
      if (line.take("[")) {
        item.count = count_in(line);
        line.expect("]");
      }
      item.variable = declare_value(name, "len(" + name + ')', statement, item.count, line);
      items.push_back(std::move(item));
    }
    if (items.empty()) line.expected(msg::a_name());
    return items;
  }

  void parse_forms(int statement, LineParser& line) {
    do {
      std::vector<Item> items = parse_items(statement, line);
      at(statement).forms.push_back(std::move(items));
    } while (line.take("|"));
    std::vector<std::string> starts;
    for (const std::vector<Item>& form : at(statement).forms) {
      const std::string& start = form.front().literal;
      if (at(statement).forms.size() > 1 &&
          (start.empty() || std::ranges::count(starts, start) > 0))
        line.fail(msg::forms_need_words());
      starts.push_back(start);
    }
    if (starts.size() > 30) line.fail(msg::line_too_complex());
  }

  /// "n lines:", "t times:", or "until end:" with or without "t times" before it.
  void parse_repeat(int statement, LineParser& line) {
    const std::string_view head = line.rest().substr(0, line.rest().find_first_of(":\""));
    if (is_listed(head, "until")) {
      const bool is_named = line.peek_name() != "until";
      const std::string name = is_named ? line.name() : formatted("(line {0})", line.origin().line);
      if (is_named && !line.take("times")) line.expect("lines");
      line.expect("until");
      const int count = declare(name, Variable::Kind::number, statement, line);
      draft_.variables[count].bounds = {is_named ? 0.0L : 1.0L,
                                        is_named ? kUnbounded : kUsualRepeats};
      at(statement).count = draft_.expression_of(count);
      at(statement).closing_line = line.take("end") ? "" : join(words_of(line.string()), " ");
    } else {
      at(statement).count = count_in(line);
      if (!line.take("times")) line.expect("lines");
    }
    line.expect(":");
    // "i" is the number of the line, unless the format has a use of its own for that name.
    at(statement).row = draft_.add_variable(
        {"i", line.origin().line, Variable::Kind::row, ++order_, statement, at(statement).count});
    if (!draft_.names.contains("i") && contains(line.rest(), "[i")) {
      draft_.names["i"] = draft_.expression_of(at(statement).row);
      borrows_i_ = true;
    }
  }

  void parse_block(int parent, int depth) {
    const std::size_t indent = lines_[next_].indent;
    if (depth > kDeepestBlock) draft_.fail(lines_[next_].number, msg::too_deep(kDeepestBlock));
    while (next_ < lines_.size() && lines_[next_].indent == indent) {
      LineParser line(draft_, lines_[next_].text, lines_[next_].number);
      const int statement = open_statement(parent, lines_[next_++].number);
      const std::string_view head = line.rest().substr(0, line.rest().find('"'));
      const bool repeats = contains(head, ":") || is_listed(head, "until") ||
                           is_listed(head, "lines") || is_listed(head, "times");
      if (repeats) parse_repeat(statement, line);
      if (!line.is_done() || !repeats) {
        parse_forms(statement, line);
      } else if (next_ < lines_.size() && lines_[next_].indent > indent) {
        parse_block(statement, depth + 1);
      } else {
        line.fail(msg::empty_block());
      }
      if (std::exchange(borrows_i_, false)) draft_.names.erase("i");
      at(statement).end = ++order_;
    }
    if (next_ < lines_.size() && lines_[next_].indent > indent)
      draft_.fail(lines_[next_].number, msg::bad_indent());
  }

  static ValueType value_type(LineParser& line) {
    using enum ValueType::Element;
    ValueType type{.name = line.name()};
    const std::string name = lower_case(type.name);
    if (!is_listed("int long double boolean bool string", name))
      line.fail(msg::unknown_type(quote(type.name)));
    type.element = name == "double"           ? real
                   : name.starts_with("bool") ? boolean
                   : name == "string"         ? text
                                              : integer;
    while (line.take("[]")) ++type.depth;
    return type;
  }

  /// Each length and each value is a line of its own; arguments.cpp turns those into JSON.
  void add_parameter(const ValueType& type, const std::string& name, LineParser& line) {
    using enum ValueType::Element;
    if (type.depth > (type.element == text ? 1 : 2))
      line.fail(msg::unknown_type(quote(type.name + "[][]")));
    if (type.element == text) types_.texts.push_back(name);
    if (type.element == real) types_.digits.try_emplace(name, 2);
    std::vector<Expression> lengths;
    for (int depth = 0; depth < type.depth; ++depth) {
      const int statement = open_statement(0, line.origin().line);
      const std::string length = "len(" + name + (depth == 0 ? ")" : "[i])");
      const int id = declare(length, Variable::Kind::number, statement, line);
      draft_.variables[id].bounds.low = 0;
      lengths.push_back(draft_.expression_of(id));
      at(statement).forms = {{{id}}};
      at(statement).end = ++order_;
    }
    const int statement = open_statement(0, line.origin().line);
    Item item;
    if (type.depth > 0) at(statement).count = lengths.front();
    if (type.depth > 1) item.count = lengths.back();
    item.variable = declare_value(name, "len(" + name + (type.depth == 0 ? ")" : "[i])"), statement,
                                  item.count, line);
    if (type.element == boolean) draft_.variables[item.variable].bounds = {0, 1};
    at(statement).forms = {{item}};
    at(statement).end = ++order_;
  }

  Draft& draft_;
  Types types_;
  std::vector<Line> lines_;
  std::size_t next_ = 0;
  int order_ = 0;
  bool borrows_i_ = false;
};

}  // namespace

void parse_layout(Draft& draft) {
  LayoutParser parser(draft);
  if (draft.text.signature.text.empty()) return parser.parse_input();
  if (!draft.text.input.text.empty())
    draft.fail(draft.text.signature.line, msg::input_and_signature());
  parser.parse_signature();
}

}  // namespace puli::format
