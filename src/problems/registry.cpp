#include "problems/registry.hpp"

#include "base/error.hpp"
#include "base/suggest.hpp"
#include "problem/messages.hpp"

namespace puli {

#define PULI_PROBLEM(name)  \
  namespace name {          \
  const Problem& problem(); \
  }
#include "problem_list.inc"
#undef PULI_PROBLEM

std::vector<const Problem*> all_problems() {
#define PULI_PROBLEM(name) &name::problem(),
  return {
#include "problem_list.inc"
  };
#undef PULI_PROBLEM
}

const Problem* find_problem(std::string_view name) {
  for (const Problem* problem : all_problems()) {
    if (problem->about.name == name || problem->about.alias == name) return problem;
  }
  return nullptr;
}

const Problem& problem_named(std::string_view name) {
  if (const Problem* problem = find_problem(name)) return *problem;
  std::vector<std::string_view> names;
  for (const Problem* problem : all_problems()) names.push_back(problem->about.name);
  throw BadInput(unknown_name(msg::kind_problem, name, names));
}

}  // namespace puli
