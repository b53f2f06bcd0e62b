// The search library against Bellman-Ford on small random graphs.
#include <gtest/gtest.h>

#include <set>

#include "base/random.hpp"
#include "puli/search/astar.hpp"
#include "puli/search/backtrack.hpp"
#include "puli/search/bfs.hpp"
#include "puli/search/memo.hpp"
#include "puli/search/zero_one_bfs.hpp"

namespace puli::search {
namespace {

constexpr Cost kFar = 1'000'000;

struct Graph {
  using State = int;
  std::vector<std::vector<Cost>> costs;  ///< kFar where there is no move.

  [[nodiscard]] int size() const { return static_cast<int>(costs.size()); }
  [[nodiscard]] static State start() { return 0; }
  [[nodiscard]] bool is_goal(State node) const { return node == size() - 1; }
  void moves(State node, auto&& emit) const {
    for (int next = 0; next < size(); ++next) {
      if (costs[node][next] != kFar) emit(next, costs[node][next]);
    }
  }
};

struct IndexedGraph : Graph {
  [[nodiscard]] static std::size_t index(State node) { return node; }
  [[nodiscard]] std::size_t index_count() const { return size(); }
};

struct GuidedGraph : Graph {
  std::vector<Cost> estimates;
  [[nodiscard]] Cost heuristic(State node) const { return estimates[node]; }
};

struct BoundedGraph : Graph {
  [[nodiscard]] static bool cut(State /*node*/, Cost cost, Cost best) { return cost >= best; }
};

Graph random_graph(Random& random, int cheapest, int dearest, bool acyclic) {
  const int size = random.between(1, acyclic ? 10 : 60);
  Graph graph{std::vector(size, std::vector(size, kFar))};
  for (int edge = 0; edge < 2 * size; ++edge) {
    const int from = random.below(size);
    const int to = random.below(size);
    if (!acyclic || from < to) graph.costs[from][to] = random.between(cheapest, dearest);
  }
  return graph;
}

std::vector<Cost> costs_to_goal(const Graph& graph) {
  std::vector<Cost> rest(graph.size(), kFar);
  rest.back() = 0;
  for (std::vector<Cost> before; before != rest;) {
    before = rest;
    for (int node = 0; node + 1 < graph.size(); ++node) {
      graph.moves(node, [&](int next, Cost cost) {
        rest[node] = rest[next] == kFar ? rest[node] : std::min(rest[node], cost + rest[next]);
      });
    }
  }
  return rest;
}

/// Counts the events, and holds every search to their order.
struct Auditor : Observer {
  Counters seen;
  std::set<int> discovered;

  void discover(int node, Cost /*cost*/) { discovered.insert(node); }
  void expand(int node, Cost /*cost*/) { note(node, seen.expanded); }
  void revisit(int node, Cost /*cost*/) { note(node, seen.revisited); }
  void cut(int node, Cost /*cost*/) { note(node, seen.cut); }
  void note(int node, std::uint64_t& counter) const {
    EXPECT_TRUE(discovered.contains(node));
    ++counter;
  }
};

/// `search(budget, observer)` must find a cheapest path, and give up with one state less.
void expect_right(const Graph& graph, const auto& search) {
  Auditor auditor;
  const auto result = search(Budget{}, auditor);
  auditor.seen.generated = result.counters.generated;
  EXPECT_TRUE(auditor.seen == result.counters);
  if (result.counters.expanded > 0) {
    EXPECT_EQ(search(Budget{.max_expanded = result.counters.expanded - 1}, auditor).outcome,
              Outcome::gave_up);
  }
  const Cost cheapest = costs_to_goal(graph).front();
  ASSERT_EQ(result.outcome, cheapest == kFar ? Outcome::no_solution : Outcome::found);
  if (cheapest == kFar) return;
  Cost walked = 0;
  for (std::size_t i = 1; i < result.path.size(); ++i)
    walked += graph.costs[result.path[i - 1]][result.path[i]];
  EXPECT_EQ(result.cost, cheapest);
  EXPECT_EQ(walked, cheapest);
  EXPECT_EQ(result.path.front(), 0);
  EXPECT_TRUE(graph.is_goal(result.path.back()));
}

TEST(Search, EveryAlgorithmFindsACheapestPath) {
  Random random(1);
  for (int round = 0; round < 400; ++round) {
    const Graph plain = random_graph(random, 1, 1, false);
    expect_right(
        plain, [&](const Budget& budget, Auditor& auditor) { return bfs(plain, budget, auditor); });
    EXPECT_EQ(bfs(IndexedGraph{plain}).path, bfs(plain).path);

    const Graph binary = random_graph(random, 0, 1, false);
    expect_right(binary, [&](const Budget& budget, Auditor& auditor) {
      return zero_one_bfs(binary, budget, auditor);
    });

    GuidedGraph guided{random_graph(random, 0, 9, false), {}};  // Admissible, and not consistent.
    for (const Cost rest : costs_to_goal(guided))
      guided.estimates.push_back(random.below(rest + 1));
    expect_right(guided, [&](const Budget& budget, Auditor& auditor) {
      return astar(guided, budget, auditor);
    });

    const Graph signed_costs = random_graph(random, -5, 5, true);
    expect_right(signed_costs, [&](const Budget& budget, Auditor& auditor) {
      return memo(signed_costs, budget, auditor);
    });

    const BoundedGraph bounded{random_graph(random, 0, 9, true)};
    expect_right(bounded, [&](const Budget& budget, Auditor& auditor) {
      return backtrack(bounded, IgnoreGoals{}, budget, auditor);
    });
  }
}

const Graph kDiamond{
    {{kFar, 1, 1, kFar}, {kFar, kFar, kFar, 1}, {kFar, kFar, kFar, 1}, {kFar, kFar, kFar, kFar}}};

TEST(Search, TiesGoToTheFirstMove) {
  const std::vector first{0, 1, 3};
  EXPECT_EQ(bfs(kDiamond).path, first);
  EXPECT_EQ(zero_one_bfs(kDiamond).path, first);
  EXPECT_EQ(astar(kDiamond).path, first);
  EXPECT_EQ(memo(kDiamond).path, first);
  EXPECT_EQ(backtrack(kDiamond).path, first);
}

TEST(Search, BacktrackMeetsEveryPath) {
  std::vector<int> middles;
  backtrack(kDiamond,
            [&](std::span<const int> path, Cost /*cost*/) { middles.push_back(path[1]); });
  EXPECT_EQ(middles, (std::vector{1, 2}));
}

TEST(Search, ADeadlineOrACallbackEndsIt) {
  EXPECT_EQ(bfs(kDiamond, {.deadline = std::chrono::steady_clock::time_point()}).outcome,
            Outcome::gave_up);
  EXPECT_EQ(astar(kDiamond, {.keep_going = [](const Counters&) { return false; }}).outcome,
            Outcome::gave_up);
}

TEST(Search, BrokenPreconditionsThrow) {
  EXPECT_THROW(memo(Graph{{{1, kFar}, {kFar, kFar}}}), std::invalid_argument);
  EXPECT_THROW(zero_one_bfs(Graph{{{kFar, 2}, {kFar, kFar}}}), std::invalid_argument);
}

}  // namespace
}  // namespace puli::search
