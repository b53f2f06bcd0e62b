// The one table of options for the commands that judge, and what is made of them.
#pragma once

#include <string>
#include <vector>

#include "app/app.hpp"
#include "cli/command.hpp"
#include "languages/process_builder.hpp"
#include "platform/linux/runner_pool.hpp"
#include "problems/locate/problem_finder.hpp"

namespace puli::cli {

/// [PROBLEM] SOURCE.
std::vector<Parameter> problem_and_source();
/// Those two as they were typed. A single word is the source if it looks like one.
struct Named {
  std::string problem;
  std::string source;
};
Named named_in(const Arguments& arguments);
/// What those, or SOURCE alone, and the options say, with the problem found.
app::Order located_order(const Arguments& arguments);

/// `parameters`, followed by the options for judging.
std::vector<Parameter> with_judging_options(std::vector<Parameter> parameters);

/// PROBLEM, `options`, and the options that say where a format comes from.
std::vector<Parameter> with_format_options(std::vector<Parameter> options);
problems::FoundFormat find_format_of(const Arguments& arguments, const app::Workshop& workshop);

/// The same for these words and this source, either of which may be empty.
app::Order order_of(const std::string& problem, const FilePath& source, const Arguments& arguments);
/// The same with no problem.
app::Order order_of(const FilePath& source, const Arguments& arguments);
/// What the options alone say.
app::Order order_of(const Arguments& arguments);
std::vector<FilePath> problem_folders(const Arguments& arguments);

/// --sandbox and --no-sandbox.
std::vector<Parameter> with_confinement_options(std::vector<Parameter> parameters);
unsigned threads_of(const Arguments& arguments);
/// From those options, and from whether the command is there for other people's code.
platform::Confinement confinement_of(const Arguments& arguments);

/// A workshop for the terminal: progress and notes go to standard error, and Ctrl-C stops.
class JudgingSession : private judge::Listener {
 public:
  /// From --threads and `confinement_of`.
  explicit JudgingSession(const Arguments& arguments);

 private:
  void progress(const std::string& text) override;
  void note(const Note& note) override;
  void stalled(const judge::TestResult& result) override;

  platform::RunnerPool runners_;
  languages::ProcessBuilder builder_;

 public:
  const app::Workshop workshop;
};

}  // namespace puli::cli
