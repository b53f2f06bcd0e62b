// Naive answers that share no code with the product, so that a wrong rule cannot hide in both.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <nlohmann/json.hpp>
#include <numeric>
#include <random>
#include <set>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

namespace oracle {

using nlohmann::json;
using std::string;
using std::to_string;
using std::vector;

/// Reports a test failure unless `solved`, an object of `solve --json`, has the right answer and a
/// witness that replays.
using Verifier = std::function<void(const nlohmann::json& solved)>;

struct Oracle {
  std::string problem;
  /// All inputs of the smallest sizes, then seeded random ones, some beyond the contest's bounds.
  std::vector<std::string> (*inputs)();
  Verifier (*solve)(const std::string& input);
};

class Dice {
 public:
  int operator()(int low, int high) { return low + static_cast<int>(engine_() % (high - low + 1)); }
  void shuffle(auto& items) {
    for (int i = static_cast<int>(items.size()) - 1; i > 0; --i)
      std::swap(items[i], items[(*this)(0, i)]);
  }

 private:
  std::mt19937 engine_{20'260'101};
};

}  // namespace oracle
