// Draws an input whose format shows that it holds a grid, a graph or a tree.
#pragma once

#include "document/document.hpp"
#include "format/dsl/format.hpp"

namespace puli::problems {

/// Empty where there is none of them, or they are too large to take in at a glance.
document::Document picture_of_input(const std::shared_ptr<const format::Format>& format,
                                    const std::string& input);

/// What the cells with each text mean, from the lightest to the darkest. "other" stands for the
/// rest.
using CellMeanings = std::vector<std::pair<std::string, std::string>>;

/// Nothing for one that is too large to draw, or has a single cell. Without `meanings`, the legend
/// counts the cells of each kind.
std::optional<document::Picture> picture_of_grid(const std::vector<std::vector<std::string>>& rows,
                                                 CellMeanings meanings = {});
/// Each row has an edge's two ends, and then its label. `nodes` may name those that no edge has.
/// Nothing for a graph without nodes, or with too many edges.
std::optional<document::Graph> graph_of_edges(const std::vector<std::vector<std::string>>& rows,
                                              bool is_directed, std::vector<std::string> nodes);

}  // namespace puli::problems
