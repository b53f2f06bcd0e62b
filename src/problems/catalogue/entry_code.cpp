#include "problems/catalogue/entry_code.hpp"

#include <mutex>
#include <nlohmann/json.hpp>

#include "format/choices/assets/chooser.hpp"
#include "problems/catalogue/entry_witness.hpp"
#include "problems/messages.hpp"

namespace puli::problems {
namespace {

using catalogue::Code;
using format::Ending;

format::Trace run_generator(catalogue::Generator generate, const format::Script& script,
                            double scale = 1) {
  format::Chooser chooser(script);
  try {
    catalogue::Draw draw(chooser, scale);
    std::string text = generate(draw);
    catalogue::Draw::require(scale == 1 || draw.has_scaled());
    format::Trace trace = chooser.finish(Ending::legal);
    trace.text = std::move(text);
    return trace;
  } catch (const catalogue::DeadEnd&) {
    return chooser.finish(Ending::broken);
  } catch (const format::TooLong&) {
    return chooser.finish(Ending::too_long);
  }
}

std::optional<std::string> make_own_shape(catalogue::Generator generate, std::uint64_t seed,
                                          double scale) {
  format::Script script;
  script.seed = seed;
  script.usual_reach = -1;
  script.most_choices = format::kMostChoices;
  format::Trace trace = run_generator(generate, script, scale);
  return trace.ending == Ending::legal ? std::optional(std::move(trace.text)) : std::nullopt;
}

/// A generator cannot read. It finds the choices of an input that it made by making that again.
format::Model generator_model(catalogue::Generator generate) {
  struct Memory {
    std::mutex mutex;
    std::unordered_map<std::size_t, format::Script> scripts;
  };
  return [generate, memory = std::make_shared<Memory>()](const format::Script& script) {
    constexpr std::size_t kLongestKept = 1000;
    if (!script.reads) {
      format::Trace trace = run_generator(generate, script);
      const std::lock_guard lock(memory->mutex);
      if (trace.ending == Ending::legal && script.recording.size() < kLongestKept)
        memory->scripts.try_emplace(std::hash<std::string>{}(trace.text), script);
      return trace;
    }
    std::unique_lock lock(memory->mutex);
    const auto known = memory->scripts.find(std::hash<std::string>{}(script.text));
    if (known == memory->scripts.end()) return format::Trace{};
    format::Script again = known->second;
    lock.unlock();
    again.wants_choices = script.wants_choices;
    return run_generator(generate, again);
  };
}

/// Calls an entry's code on a test's text.
struct EntryCaller {
  Code code;
  bool is_function;

  [[nodiscard]] Json values_of(const std::string& input) const {
    return is_function ? parse_arguments(input).value() : Json(catalogue::words(input, " \t\r\n"));
  }
  [[nodiscard]] std::string answer(const std::string& input, catalogue::Witness& how) const {
    const std::string value = code.solve(values_of(input), how);
    return (is_function ? value : parse_json(value).value().get<std::string>()) + '\n';
  }
};

/// `model`, whose inputs must keep the entry's further rules too.
format::Model with_own_rules(format::Model model, const EntryCaller& caller) {
  if (!caller.code.is_legal) return model;
  return [model = std::move(model), caller](const format::Script& script) {
    format::Trace trace = model(script);
    if (trace.ending == Ending::legal &&
        !caller.code.is_legal(caller.values_of(script.reads ? script.text : trace.text))) {
      trace.ending = Ending::broken;
      trace.complaint = msg::breaks_statement();
    }
    return trace;
  };
}

judge::Reference reference_of(const EntryCaller& caller) {
  return {"puli", [caller](const judge::Test& test, auto /*seconds*/, const Worker&) {
            catalogue::Witness unwanted;
            return judge::Outcome{.output = caller.answer(test.input, unwanted)};
          }};
}

/// A fraction or a huge number would be cut to fit the checker's own type, and might then pass.
bool fits_an_answer(const Json& value) {
  return value.is_array() ? std::ranges::all_of(value, fits_an_answer)
                          : value.is_string() || (value.is_number_integer() &&
                                                  std::abs(value.get<double>()) <= INT32_MAX);
}

judge::Checker checker_of(const EntryCaller& caller) {
  return {[caller](const judge::Test& test, const judge::TestSettings& settings,
                   std::string_view output, const Worker&) {
    Check plain = settings.comparison.check(output, *test.answer);
    const std::optional<Json> given = parse_json(output);
    if (plain.is_right() || !given || !fits_an_answer(*given)) return plain;
    Json values = caller.values_of(test.input);
    values.push_back(*given);
    try {
      return caller.code.is_right(values) ? Check{} : Check::wrong("", msg::not_a_right_answer());
    } catch (const std::exception&) {
      return plain;  // It has another type.
    }
  }};
}

/// The user's own files may have brought an input or an answer that is not the entry's.
auto witness_of(const EntryCaller& caller, const format::Model& legal,
                const judge::Comparison& comparison,
                const std::vector<format::ValueType>& parameters, const PictureKey& key) {
  return [=](const judge::Test& test) -> std::optional<judge::Witness> {
    constexpr std::size_t kLongestExplained = 2000;
    if (test.input.size() > kLongestExplained ||
        format::read_input(legal, test.input, false).ending != Ending::legal)
      return std::nullopt;
    catalogue::Witness how(true);
    const std::string answer = caller.answer(test.input, how);
    if (!comparison.check(answer, *test.answer).is_right()) return std::nullopt;
    Json arguments = Json::object();
    const std::optional<Json> values = parse_arguments(test.input);
    for (std::size_t i = 0; i < parameters.size(); ++i)
      arguments[parameters[i].parameter] = values.value().at(i);
    return as_shown(how, key, arguments);
  };
}

}  // namespace

void add_code(const Code& code, const PictureKey& key, Problem& problem, KnownFormat& known) {
  const std::shared_ptr<const format::Format> written = format::parse_format(known.text);
  const EntryCaller caller{code, !written->function.empty()};
  const format::Model legal = with_own_rules(format::model_of(written), caller);
  known.maker = code.generate != nullptr ? generator_model(code.generate) : legal;
  for (const catalogue::OwnShape& shape : code.shapes)
    known.own_shapes.emplace(shape.name, std::bind_front(make_own_shape, shape.generate));
  if (code.is_legal) known.remarks.push_back(msg::has_further_rules.note());

  if (caller.is_function) use_function(signature_of(*written), problem);
  problem.validators = {validator_of(legal, problem.name.substr(0, problem.name.find(' ')))};
  problem.references = {reference_of(caller)};
  if (code.is_right) problem.checkers = {checker_of(caller)};
  if (code.solve.has_witness())
    problem.witness =
        witness_of(caller, legal, problem.settings.comparison, written->parameters, key);
}

void add_fixed_output(const Code& code, Problem& problem) {
  problem.references = {reference_of({code, false})};
  problem.are_tests_complete = true;
}

}  // namespace puli::problems
