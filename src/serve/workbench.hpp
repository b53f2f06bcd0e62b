// The workbench: one page, and the requests that it makes.
#pragma once

#include "serve/http.hpp"
#include "workbench/tasks.hpp"

namespace puli::serve {

class Workbench {
 public:
  Workbench(workbench::Machine machine, std::optional<int> port);

  [[nodiscard]] std::string address() const { return server_.address(); }
  [[nodiscard]] std::string ticket_address() const { return server_.ticket_address(); }
  void run(const StopToken& stop) { server_.run(stop); }

 private:
  Response respond(const std::string& path, const std::optional<std::string>& body);
  [[nodiscard]] std::string page() const;

  const workbench::Machine machine_;
  HttpServer server_;
};

}  // namespace puli::serve
