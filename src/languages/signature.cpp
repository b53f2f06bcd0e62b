#include "languages/signature.hpp"

#include <algorithm>
#include <array>

#include "base/regex.hpp"
#include "base/strings.hpp"
#include "languages/neighbours.hpp"

namespace puli::languages {
namespace {

/// Split at the commas that lie outside every bracket, and without Python's `self`.
std::vector<std::string> parameters_in(std::string_view list) {
  std::vector<std::string> parameters(1);
  int depth = 0;
  for (const char c : list) {
    depth += contains("<[", {&c, 1}) ? 1 : contains(">]", {&c, 1}) ? -1 : 0;
    c == ',' && depth == 0 ? void(parameters.emplace_back()) : void(parameters.back() += c);
  }
  std::erase_if(parameters,
                [](const std::string& one) { return trim(one).empty() || trim(one) == "self"; });
  return parameters;
}

/// A helper is called from somewhere, and seldom has the statement's names for all its parameters.
int likelihood_of(const Definition& definition, const Signature& wanted, std::string_view source,
                  const std::vector<Definition>& all) {
  const std::vector<std::string_view> names = words_of(wanted.names);
  if (definition.parameters.size() != names.size()) return -1;
  const bool has_names = std::ranges::equal(definition.parameters, names, mentions);
  const auto uses = Regex("\\b" + definition.name + "\\s*[(=]").find_all(source).size();
  const bool is_called =
      std::cmp_greater(uses, std::ranges::count(all, definition.name, &Definition::name));
  return (lower_case(definition.name) == lower_case(wanted.name) ? 8 : 0) + (has_names ? 4 : 0) +
         (is_called ? 0 : 3);
}

}  // namespace

std::vector<std::string> Signature::types() const {
  std::vector<std::string> all;
  for (const std::string_view word : words_of(parameters))
    all.emplace_back(word == "grid" ? "int[][]" : word == "integer" ? "int" : word);
  return all;
}

std::string Signature::parameter_list(std::string (*declare)(std::string_view,
                                                             std::string_view)) const {
  std::vector<std::string> declared;
  std::string_view rest = names;
  for (const std::string& type : types()) declared.push_back(declare(type, take_word(rest)));
  return join(declared, ", ");
}

std::string Signature::driver_word() const {
  return (is_leetcode() ? "leetcode," : "plain,") + result + ',' + join(types(), ",");
}

std::vector<Definition> definitions_in(std::string_view source) {
  // "name(…) {", "def name(…):", "name = function (…) {" and "name = (…) =>".
  static const Regex pattern(
      R"((?:\bdef\s+(?=\w+\s*\()|\b(?=\w+\s*(?:=\s*(?:function\s*\w*\s*)?)?\([^()]*\)\s*)"
      R"((?:const\s*|throws[\w\s,]*|:[\w<>?, ]+)?(?:\{|=>|=\s))))"
      R"((\w+)[^(]*\(([^()]*)\)(?=(.*)))");
  std::vector<Definition> found;
  for (const Groups& groups : pattern.find_all(source)) {
    if (!is_listed("if for while switch catch function main __init__ ListNode TreeNode Solution",
                   groups[1]))
      found.push_back({groups[1], parameters_in(groups[2]), groups[3]});
  }
  return found;
}

Signature as_defined_in(std::string_view source, Signature wanted) {
  if (!wanted.is_leetcode()) return wanted;
  const std::vector<Definition> all = definitions_in(source);
  const auto likelihood = [&](const Definition& one) {
    return wanted.is_guessed || one.name == wanted.name ? likelihood_of(one, wanted, source, all)
                                                        : -1;
  };
  const auto best = std::ranges::max_element(all, {}, likelihood);
  if (best == all.end() || likelihood(*best) < 0) return wanted;
  wanted.name = best->name;
  if (contains(best->tail, "-> None") ||
      contains_any(source, std::array{"Do not return anything", ":rtype: None"}))
    wanted.result = "void";
  return wanted;
}

}  // namespace puli::languages
