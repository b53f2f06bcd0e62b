// A linear model. Each weight is the doubt that a trait adds, fitted by logistic regression to
// which layout of a problem's samples also reads its other tests; docs/performance.md has the
// figures.
#include "format/guess/layout_choice.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "base/strings.hpp"

namespace puli::format::guess {
namespace {

/// What the samples hold for one value.
struct Column {
  bool has_numbers = false;
  bool has_words = false;
  double least = 1e18;
  double greatest = -1e18;
  /// Its step, and its place among that many on its line. The count of cases has the step -1.
  int step = -1;
  int place = 0;
  int width = 1;
  bool is_single = true;
  int uses = 0;
};

class Scorer {
 public:
  Scorer(const Layout& layout, const Contents& contents)
      : layout_(layout), contents_(contents), columns_(layout.values) {
    for (int id = 0; id < layout.values; ++id) measure(id);
    for (int at = 0; at < std::ssize(layout.steps); ++at) {
      const Step& step = layout.steps[at];
      for (const LineForm& form : step.forms) {
        for (int place = 0; const Field& field : form.fields) {
          Column& column = columns_[field.value];
          column.step = at;
          column.place = place++;
          column.width = std::ssize(form.fields);
          column.is_single = step.repeat.is_once() && !field.length;
        }
      }
    }
  }

  double run(bool ends_with_marker) {
    bool is_closed = !layout_.cases.closing_line.value_or("").empty();
    for (int at = 0; at < std::ssize(layout_.steps); ++at) {
      weigh_repeat(at);
      weigh_line(at);
      is_closed |= !layout_.steps[at].repeat.closing_line.value_or("").empty();
    }
    weigh_cases();
    weigh_unused_values();
    weigh(1.4, ends_with_marker && !is_closed);
    return doubt_;
  }

 private:
  /// `times` is how often the layout has the trait, and mostly 0 or 1.
  void weigh(double weight, double times) { doubt_ += weight * times; }

  void measure(int id) {
    Column& column = columns_[id];
    const std::vector<std::string_view>& words = contents_.words[id];
    for (const std::string_view word : words) {
      const std::optional<double> number = to_real(word);
      (number ? column.has_numbers : column.has_words) = true;
      column.least = std::min(column.least, number.value_or(0));
      column.greatest = std::max(column.greatest, number.value_or(0));
    }
    weigh(1.8, column.has_numbers && column.has_words);
  }

  /// Whether some single value before that step is always `number`.
  [[nodiscard]] bool is_stated_before(int step, Number number) const {
    return std::ranges::any_of(columns_, [&](const Column& one) {
      return one.is_single && one.step < step && one.step >= 0 && one.least == number &&
             one.greatest == number;
    });
  }

  /// Whether the first two values of its lines could be vertices, up to the input's first number.
  [[nodiscard]] bool looks_like_edges(const LineForm& form) const {
    const Column& first = columns_[layout_.cases.count ? 1 : 0];
    return form.fields.size() >= 2 && first.is_single &&
           std::all_of(form.fields.begin(), form.fields.begin() + 2, [&](const Field& field) {
             const Column& end = columns_[field.value];
             return !end.has_words && end.least >= 0 && end.greatest <= first.greatest;
           });
  }

  void weigh_cases() {
    const Repeat& cases = layout_.cases;
    const bool has_counts = std::ranges::any_of(columns_, &Column::uses);
    const Number most = contents_.most_repeats.back();
    if (cases.count) {
      doubt_ += 4.4;
      weigh(-2.1, has_counts);
      weigh(-1.0, most < 2);
      ++columns_.front().uses;
    } else if (cases.closing_line) {
      weigh(-0.5, !cases.closing_line->empty());
      // Above its fitted weight: a loose layout reads most tests, and makes many illegal ones.
      weigh(7.5, cases.closing_line->empty());
      weigh(1.3, most < 2);
      weigh(1.0, std::ssize(words_of(*cases.closing_line)) !=
                         std::ssize(layout_.steps.front().forms.front().fields) &&
                     !cases.closing_line->empty());
    }
    const bool repeats =
        !cases.is_once() ||
        std::ranges::any_of(layout_.steps, [](const Step& step) { return !step.repeat.is_once(); });
    weigh(3.2, !has_counts && !cases.count && repeats);
    weigh(0.6, !has_counts && !cases.count && layout_.steps.size() > 3);
  }

  void weigh_unused_values() {
    for (int id = 0; id < layout_.values; ++id) {
      const Column& column = columns_[id];
      const bool could_count = column.is_single && !column.has_words && column.least >= 0 &&
                               column.step + 1 < std::ssize(layout_.steps) && column.greatest < 50;
      if (!could_count) continue;
      const bool is_first = id == (layout_.cases.count ? 1 : 0);
      const bool bounds_later = std::ranges::any_of(columns_, [&](const Column& other) {
        return !other.is_single && other.step > column.step && other.greatest == column.greatest;
      });
      if (column.uses > 0) {
        weigh(0.7, column.uses - 1);
      } else if (bounds_later) {
        doubt_ += 0.5;
      } else {
        weigh(0.8, is_first && column.width == 1);
        weigh(0.4, !is_first && column.width == 1);
      }
    }
  }

  void use(const Count& count) {
    ++columns_[count.value].uses;
    if (count.second >= 0) ++columns_[count.second].uses;
  }

  void weigh_repeat(int at) {
    const auto& [repeat, forms] = layout_.steps[at];
    if (repeat.is_once()) return;
    if (repeat.closing_line) {
      weigh(3.5, repeat.closing_line->empty());
      weigh(1.0, at > 0);
      weigh(3.0, repeat.closing_line->empty() && contents_.most_repeats[at] < 3);
      return;
    }
    const Count& count = *repeat.count;
    if (count.value < 0) {
      doubt_ += 2.4;
      weigh(0.8, at > 0);
      return;
    }
    use(count);
    const Column& source = columns_[count.value];
    const bool are_edges = looks_like_edges(forms.front());
    const bool is_plain = count.plus == 0 && count.times == 1 && count.second < 0;
    const bool is_first = source.place == 0 && source.width > 1;
    weigh(1.1, count.plus < 0 && are_edges);
    weigh(2.4, count.plus < 0 && !are_edges);
    weigh(2.2, count.plus > 0);
    weigh(1.6, count.times > 1);
    weigh(-1.5, std::log(contents_.most_repeats[at] + 1.0));
    weigh(1.3, !is_plain && source.least == source.greatest);
    weigh(-0.8, source.step == at - 1);
    weigh(2.0, is_plain && is_first && are_edges);
    weigh(0.5, at + 1 == std::ssize(layout_.steps) && at > 1 && source.width > 1 &&
                   source.place + 1 == source.width);
  }

  void weigh_list(int at, const Field& field) {
    const Step& step = layout_.steps[at];
    const Count& length = *field.length;
    const bool is_matrix = !step.repeat.is_once();
    if (length.value < 0) {
      doubt_ += 3.7;
      weigh(0.9, is_stated_before(at, length.plus));
      return;
    }
    use(length);
    const Column& source = columns_[length.value];
    if (source.step == at) {
      doubt_ += 1.9;
      weigh(1.1, source.place > 0);
      weigh(0.6, length.times > 1);
      weigh(2.3, source.least == source.greatest);
      return;
    }
    const bool is_plain = length.plus == 0 && length.times == 1 && length.second < 0;
    weigh(-1.1, !is_matrix);
    weigh(2.8, is_matrix);
    weigh(1.3, length.plus < 0);
    weigh(1.4, !is_plain && length.plus >= 0);
    weigh(1.5, !is_plain && source.least == source.greatest);
    weigh(1.4, source.greatest < 2);
    weigh(1.6, is_matrix && source.greatest == 2);
    weigh(0.8, is_matrix && source.greatest == 3);
    weigh(-0.5, !is_matrix && source.place == 0 && source.width > 1);
    weigh(1.2, source.place > 1);
    weigh(-0.6, !is_matrix && source.step == at - 1);
    if (!is_matrix || !step.repeat.count || step.repeat.count->value < 0) return;
    const int rows = step.repeat.count->value;
    weigh(-1.1, rows == length.value && source.width == 1);
    weigh(-0.5, rows == length.value && source.width > 1);
    weigh(-1.8, rows + 1 == length.value);
  }

  void weigh_commands(const Step& step) {
    std::set<Number> numbers;
    double seen_once = 0;
    for (const LineForm& form : step.forms) {
      if (const auto number = to_integer(form.command)) numbers.insert(*number);
      seen_once += !form.fields.empty() && contents_.words[form.fields.front().value].size() == 1;
    }
    weigh(1.4, step.forms.size());
    weigh(1.6, seen_once);
    weigh(1.0, &step != &layout_.steps.back());
    if (numbers.empty()) return;
    doubt_ += 1.5;
    weigh(0.7, numbers.size() < step.forms.size());
    weigh(0.9, *numbers.begin() > 1 || *numbers.rbegin() - *numbers.begin() >= std::ssize(numbers));
  }

  void weigh_line(int at) {
    const Step& step = layout_.steps[at];
    doubt_ += 3.1;
    if (!step.forms.front().command.empty()) return weigh_commands(step);
    const std::vector<Field>& fields = step.forms.front().fields;
    if (fields.back().length) return weigh_list(at, fields.back());
    if (fields.front().is_free_text) return weigh(4.6, 1);
    const Number width = std::ssize(fields);
    const bool is_repeated = !step.repeat.is_once();
    weigh(0.7, width);
    weigh(0.7, width > 2 && is_stated_before(at, width));
    weigh(-1.0, is_repeated && looks_like_edges(step.forms.front()));
    weigh(-1.3, !is_repeated && at > 0);
  }

  const Layout& layout_;
  const Contents& contents_;
  std::vector<Column> columns_;
  double doubt_ = 0;
};

}  // namespace

double doubt_of(const Layout& layout, const Contents& contents, bool ends_with_marker) {
  return Scorer(layout, contents).run(ends_with_marker);
}

}  // namespace puli::format::guess
