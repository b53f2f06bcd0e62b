#include "problems/parts/input_picture.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "base/display.hpp"
#include "base/json.hpp"
#include "base/strings.hpp"
#include "format/dsl/arguments.hpp"
#include "problems/messages.hpp"

namespace puli::problems {
namespace {

using Row = std::vector<std::string>;
using Rows = std::vector<Row>;

constexpr std::size_t kMostDrawnRows = 30;
constexpr std::size_t kMostLoneNodes = 60;

Row row_of(std::string_view line, bool has_strings) {
  Row row;
  while (!(line = trim(line)).empty())
    row.emplace_back(has_strings && line.starts_with(format::kStringStart)
                         ? format::take_string(line)
                         : take_word(line));
  return row;
}

/// The lines of each statement, by its index. Of a batch, only the first case's are taken.
std::map<std::size_t, Rows> rows_by_statement(const std::shared_ptr<const format::Format>& format,
                                              const std::string& input,
                                              const format::Trace& trace) {
  const bool is_function = !format->function.empty();
  if (trace.ending != format::Ending::legal) return {};
  const std::string text =
      is_function ? format::lines_from_json(*format, input).value_or("") : input;
  std::vector<std::string_view> lines = lines_of(text);
  std::erase_if(lines, [](std::string_view line) { return trim(line).empty(); });
  std::map<std::size_t, Rows> rows;
  auto line = lines.begin();
  for (const format::Choice& choice : trace.choices) {
    if (choice.role != format::Role::line_end || line == lines.end()) continue;
    const std::size_t index = choice.slot / format::Pattern::kSlots - format->variables.size();
    if (format->statements.at(index).forms.empty()) break;
    rows[index].push_back(row_of(*line++, is_function));
  }
  return rows;
}

Rows as_letters(Rows rows) {
  for (Row& row : rows) {
    const std::string letters = std::exchange(row, {}).front();
    for (const char letter : letters) row.emplace_back(1, letter);
  }
  return rows;
}

/// From its values level by level, with nulls where a child is missing.
document::Graph binary_tree_of(const Json& places) {
  document::Graph tree{.labels_mean = msg::legend_children()};
  for (std::size_t place = 0; place < places.size(); ++place) {
    if (places[place].is_null()) continue;
    if (place > 0)
      tree.edges.push_back({(place - 1) / 2, tree.nodes.size(), place % 2 == 1 ? "L" : "R"});
    tree.nodes.push_back(as_text(places[place]));
  }
  return tree;
}

/// With few kinds of cell, each has a shade of its own, so that walls and paths show. The most
/// common is taken for the floor.
CellMeanings counted_kinds(const Rows& rows) {
  constexpr std::size_t kMostKinds = 5;
  std::map<std::string, int> counts;
  for (const Row& row : rows) {
    for (const std::string& cell : row) ++counts[cell];
  }
  if (counts.size() > kMostKinds) return {{"other", msg::legend_value()}};
  CellMeanings kinds;
  for (const auto& [cell, count] : counts) kinds.emplace_back(cell, msg::legend_cells(count));
  std::ranges::stable_sort(kinds, {}, [&](const auto& kind) { return -counts[kind.first]; });
  return kinds;
}

/// The numbers that the ends of the edges could have been, where an earlier value of the input is
/// their count, as n is of 1 to n. Otherwise they are mere bounds, and tell of no node.
Row nodes_of(const format::Format& format, const format::Trace& trace,
             const std::vector<format::Item>& items) {
  constexpr format::Number kMostNodes = 100'000;
  std::set<format::Number> counts;
  std::set<format::Number> limits;
  for (const format::Choice& choice : trace.choices) {
    const format::Variable* variable = format.variable_at(choice.slot);
    if (variable == nullptr) continue;
    const auto index = variable - format.variables.data();
    const bool is_end =
        index == items[0].variable || (items.size() > 1 && index == items[1].variable);
    if (is_end && variable->kind == format::Variable::Kind::number) {
      limits.insert({choice.low, choice.high});
    } else if (limits.empty() && !variable->is_list) {
      counts.insert(choice.value);
    }
  }
  if (limits.empty() || *limits.begin() < 0 || *limits.rbegin() > kMostNodes ||
      !counts.contains(*limits.rbegin() - *limits.begin() + 1))
    return {};
  Row nodes;
  for (format::Number node = *limits.begin(); node <= *limits.rbegin(); ++node)
    nodes.push_back(std::to_string(node));
  return nodes;
}

std::optional<document::Block> block_of(const format::Format& format, const format::Trace& trace,
                                        std::size_t index, const Rows& rows,
                                        const std::string& parameter) {
  using Kind = format::Structure::Kind;
  const std::vector<format::Item>& items = format.statements[index].forms.front();
  if (!format.statements[index].count || format.statements[index].forms.size() > 1 ||
      items.empty() || items.back().variable < 0 || rows.size() > kMostDrawnRows ||
      std::ranges::any_of(rows, &Row::empty))
    return std::nullopt;
  const auto has_structure = [&](Kind kind) {
    return std::ranges::any_of(format.structures, [&](const format::Structure& one) {
      return one.kind == kind && one.variables.size() == 2 &&
             one.variables.front() == items.front().variable;
    });
  };
  const bool is_undirected = has_structure(Kind::simple) || has_structure(Kind::connected) ||
                             is_listed("edge wires costs fares paths path", parameter);
  const bool is_directed =
      has_structure(Kind::dag) ||
      (!is_undirected && is_listed("edges links results roads tickets", parameter));
  if ((is_undirected || is_directed) &&
      std::ranges::all_of(rows, [](const Row& row) { return row.size() >= 2; }))
    return graph_of_edges(rows, is_directed, nodes_of(format, trace, items));
  if (items.size() > 1) return std::nullopt;
  const format::Variable& cell = format.variables[items.front().variable];
  const auto as_rectangle = [](const Rows& cells) {
    const auto is_like_first = [&](const Row& row) { return row.size() == cells.front().size(); };
    return std::ranges::all_of(cells, is_like_first) ? picture_of_grid(cells) : std::nullopt;
  };
  if (items.front().count) return as_rectangle(rows);
  // Words from a whole alphabet are no map, even where they are equally long.
  const bool is_map = cell.kind == format::Variable::Kind::text && !cell.alphabet.empty() &&
                      cell.alphabet.size() <= 12;
  return is_map ? as_rectangle(as_letters(rows)) : std::nullopt;
}

}  // namespace

std::optional<document::Picture> picture_of_grid(const Rows& rows, CellMeanings meanings) {
  constexpr double kDarkest = 0.85;
  if (rows.empty() || rows.size() > kMostDrawnRows || rows.size() * rows.back().size() < 2 ||
      std::ranges::any_of(rows, [](const Row& row) { return row.size() > kMostDrawnRows; }))
    return std::nullopt;
  if (meanings.empty()) meanings = counted_kinds(rows);
  const auto place_of = [&](const std::string& text) -> std::size_t {
    return std::ranges::find(meanings, text, &CellMeanings::value_type::first) - meanings.begin();
  };
  document::Picture picture{.films = {{"", {{}}}}, .numbered = true};
  // The legend has only the kinds that are there, each with the first cell of its kind.
  std::map<std::size_t, document::Look> samples;
  for (int row = 0; row < std::ssize(rows); ++row) {
    for (int column = 0; column < std::ssize(rows[row]); ++column) {
      document::Look look{document::Shape::card, rows[row][column]};
      std::size_t place = place_of(look.text);
      if (place == meanings.size()) place = place_of("other");
      if (place < meanings.size()) {
        look.shade = place > 0 ? kDarkest * place / (meanings.size() - 1) : 0;
        samples.try_emplace(place, look);
      }
      picture.add({{row, column}, look});
    }
  }
  for (const auto& [place, look] : samples)
    picture.legend.push_back({look, meanings[place].second});
  return picture;
}

std::optional<document::Graph> graph_of_edges(const Rows& rows, bool is_directed, Row nodes) {
  if (rows.size() > kMostDrawnRows || (rows.empty() && nodes.empty())) return std::nullopt;
  document::Graph graph{.is_directed = is_directed, .labels_mean = msg::legend_weight()};
  std::set<std::string> names;
  for (const Row& row : rows) names.insert(row.begin(), row.begin() + 2);
  std::erase_if(nodes, [&](const std::string& name) { return names.contains(name); });
  if (nodes.size() > kMostLoneNodes) {
    graph.left_out = msg::lone_nodes_left_out(grouped(nodes.size() - kMostLoneNodes));
    nodes.resize(kMostLoneNodes);
  }
  names.insert(nodes.begin(), nodes.end());
  graph.nodes.assign(names.begin(), names.end());
  std::ranges::stable_sort(graph.nodes, {}, [](const std::string& name) { return name.size(); });
  const auto node_of = [&](const std::string& name) -> std::size_t {
    return std::ranges::find(graph.nodes, name) - graph.nodes.begin();
  };
  for (const Row& row : rows)
    graph.edges.push_back({node_of(row[0]), node_of(row[1]), join(std::span(row).subspan(2), ",")});
  return graph;
}

document::Document picture_of_input(const std::shared_ptr<const format::Format>& format,
                                    const std::string& input) {
  constexpr std::size_t kLargestDrawn = 5000;
  document::Document document;
  if (input.size() > kLargestDrawn) return document;
  std::size_t place = 0;
  const format::Trace trace = format::read_input(format::model_of(format), input);
  const std::map<std::size_t, Rows> all = rows_by_statement(format, input, trace);
  for (std::size_t index = 1; index < format->statements.size(); ++index) {
    const format::ValueType* parameter =
        place < format->parameters.size() ? &format->parameters[place] : nullptr;
    const std::string name = parameter != nullptr ? parameter->parameter : "";
    const format::Statement& statement = format->statements[index];
    // A parameter has a statement for each of its lengths, and then one for its values.
    if (parameter != nullptr && !statement.count &&
        format->variables[statement.forms.front().back().variable].name.starts_with("len("))
      continue;
    ++place;
    if (!all.contains(index) || all.at(index).size() > kMostDrawnRows) continue;
    const std::optional<document::Block> block =
        parameter != nullptr && parameter->is_tree()
            ? binary_tree_of(parse_arguments(input).value().at(place - 1))
            : block_of(*format, trace, index, all.at(index), name);
    if (block)
      document.sections.push_back(
          {name.empty() ? msg::picture_of_input() : msg::picture_of(name), {*block}});
  }
  return document;
}

}  // namespace puli::problems
