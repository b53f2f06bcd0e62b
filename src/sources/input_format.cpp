#include "sources/input_format.hpp"

#include <algorithm>

#include "base/display.hpp"
#include "base/strings.hpp"
#include "format/guess/guess.hpp"
#include "judge/test_maker.hpp"
#include "sources/messages.hpp"
#include "sources/puli_yaml.hpp"

namespace puli::sources {
namespace {

bool is_testlib_validator(const judge::Validator& validator) {
  const FilePath& path = validator.source.path;
  return is_file(path) && is_listed(".cpp .cc .cxx", path.extension().string()) &&
         contains(read_text(path), "testlib.h");
}

judge::Validator validator_of(const std::shared_ptr<const format::Format>& written) {
  const auto find_fault = [model = format::model_of(written)](
                              const judge::Test& test, const judge::TestSettings&,
                              process::Runner&) -> std::optional<std::string> {
    format::Trace trace = format::read_input(model, test.input, false);
    if (trace.ending == format::Ending::legal) return std::nullopt;
    return std::move(trace.complaint);
  };
  return {.name = written->text.file, .find_fault = find_fault, .is_required = true};
}

void take_signature(const format::Format& written, judge::Problem& problem) {
  problem.harness.function = {written.function, "", true};
  for (const format::ValueType& type : written.parameters)
    problem.harness.function.parameters += replace_all(type.name, " ", "") + ' ';
  problem.harness.function.parameters = trim(problem.harness.function.parameters);
  // Blanks inside a returned string are part of it.
  problem.settings.comparison = {judge::Comparison::Layout::lines};
  if (written.result.element == format::ValueType::Element::real)
    problem.settings.comparison = problem.settings.comparison.with({.tolerance = 1e-6});
}

/// The first few given inputs that are short enough to study.
std::vector<std::string> examples_of(const judge::Problem& problem, process::Runner& runner) {
  constexpr std::size_t kMostExamples = 20;
  constexpr std::size_t kLargestExample = 20'000;
  std::vector<std::string> examples;
  for (const judge::TestSet& set : problem.tests) {
    if (set.kind != judge::TestSet::Kind::given) continue;
    for (std::size_t i = 0; i < std::min(set.count, kMostExamples); ++i) {
      const judge::Test test = set.make({i, set.count}, runner);
      if (test.input.size() <= kLargestExample)
        examples.push_back(judge::with_plain_line_ends(test.input));
    }
  }
  return examples;
}

}  // namespace

InputFormat::InputFormat(std::optional<format::FormatText> written, judge::Problem& problem) {
  if (written) {
    format_ = format::parse_format(*written);
    name_ = written->file;
    problem.validators.insert(problem.validators.begin(), validator_of(format_));
    if (!format_->function.empty()) take_signature(*format_, problem);
    return;
  }
  const auto validator = std::ranges::find_if(problem.validators, is_testlib_validator);
  if (validator == problem.validators.end()) return;
  languages::Source source = validator->source;
  for (const format::Header& header : format::backwards_headers())
    source.headers.push_back({std::string(header.name), std::string(header.text)});
  backwards_ = HelperProgram::make(source, HelperProgram::Role::tool);
  name_ = validator->name;
}

judge::BuildPart InputFormat::builder() {
  if (!backwards_) return nullptr;
  return [this](const judge::Problem& problem, languages::Toolchains& toolchains,
                process::Runner& runner) {
    try {
      backwards_->builder()(problem, toolchains, runner);
      is_backwards_built_ = true;
    } catch (const judge::ProblemFault& fault) {
      shortfall_ = msg::not_run_backwards(name_, fault.reason);
    }
  };
}

format::Model InputFormat::model(process::Runner& runner) const {
  if (origin_ != Origin::validator) return format::model_of(format_);
  return [program = backwards_, &runner](const format::Script& script) {
    const bool is_small = script.most_choices <= 200'000 && script.recording.size() < 20'000;
    const judge::Limits limits{is_small ? 0.5 : 20.0, is_small ? 256.0 : 2048.0};
    return format::trace_from_bytes(
        program->run({.input = format::script_bytes(script)}, limits, runner).side_channel);
  };
}

bool InputFormat::try_origin(Origin origin, process::Runner& runner) {
  origin_ = origin;
  explorer_.emplace(model(runner), examples_, origin == Origin::guess);
  if (!explorer_->can_make_inputs()) origin_ = Origin::none;
  return origin_ == origin;
}

void InputFormat::find(const judge::Problem& problem, bool may_guess, process::Runner& runner) {
  examples_ = examples_of(problem, runner);
  if (format_) {
    if (try_origin(Origin::written, runner)) return;
    throw BadInput(msg::format_cannot_be_met(name_, explorer_->complaint()));
  }
  if (is_backwards_built_) {
    if (try_origin(Origin::validator, runner)) return;
    shortfall_ = msg::not_run_backwards(name_, gist_of(explorer_->complaint()));
  }
  // The guesser reads lines of words, and a function's arguments are not that.
  if (!may_guess || !problem.harness.function.name.empty()) return;
  if (const std::optional<format::FormatText> guess = format::guess_format(examples_)) {
    format_ = format::parse_format(*guess);
    if (try_origin(Origin::guess, runner)) return;
  }
  if (shortfall_.empty() && !examples_.empty()) shortfall_ = msg::format_not_guessed();
}

std::optional<std::string> InputFormat::as_yaml(process::Runner& runner) const {
  if (origin_ == Origin::none) return std::nullopt;
  if (origin_ != Origin::validator)
    return puli_yaml_of_format(format_->text, origin_ == Origin::guess);
  constexpr std::size_t kLargestStudied = 4'000'000;
  using format::Shape;
  std::vector<std::string> inputs = examples_;
  const auto add = [&](Shape shape, format::Number size, std::uint64_t seed) {
    const std::optional<std::string> input = explorer_->make(model(runner), shape, size, seed);
    if (input && input->size() <= kLargestStudied) inputs.push_back(*input);
  };
  for (std::uint64_t seed = 1; seed <= 12; ++seed) add(Shape::random, 6, seed);
  for (const Shape shape : {Shape::smallest, Shape::minimum, Shape::maximum}) add(shape, 6, 1);
  add(Shape::largest, format::kFullSize, 1);
  const std::optional<format::FormatText> guess = format::guess_format(inputs);
  if (!guess) return std::nullopt;
  return "# " + msg::guessed_from_validator(name_) + '\n' + puli_yaml_of_format(*guess, true);
}

}  // namespace puli::sources
