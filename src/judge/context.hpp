// What a judging is given by its caller. The judge prints nothing and reads no global, so a
// terminal, a server and a test can all drive it, and two runs can share a process.
#pragma once

#include <stop_token>
#include <string>

#include "base/message.hpp"
#include "languages/toolchains.hpp"

namespace puli::judge {

struct TestResult;

/// Hears what happens before the report is ready. Any thread may call it.
class Listener {
 public:
  virtual ~Listener() = default;

  /// One line that replaces the last; empty when there is nothing more to show.
  virtual void progress(const std::string& /*text*/) {}
  /// The report will hold it too.
  virtual void note(const std::string& /*text*/) {}
  /// The first failure, as soon as it is sure. The report may show a smaller one.
  virtual void failure(const TestResult& /*result*/) {}
};

struct Context {
  Listener& listener;
  languages::Toolchains& toolchains;
  std::stop_token stop = {};
  Locale locale = Locale::english;

  [[nodiscard]] process::RunnerPool& runners() const { return toolchains.runners(); }
};

/// Puts a context's language and stop token in force, and clears the progress at its end.
class ContextScope {
 public:
  explicit ContextScope(const Context& context) : context_(context), locale_(context.locale) {
    context.runners().stop_on(context.stop);
  }
  ContextScope(const ContextScope&) = delete;
  ContextScope& operator=(const ContextScope&) = delete;
  ~ContextScope() { context_.listener.progress(""); }

 private:
  const Context& context_;
  LocaleScope locale_;
};

}  // namespace puli::judge
