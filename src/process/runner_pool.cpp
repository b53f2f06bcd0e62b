#include "process/runner_pool.hpp"

#include "base/parallel.hpp"
#include "process/supervised_runner.hpp"

namespace puli::process {

RunnerPool::RunnerPool(unsigned size, bool sandboxed) {
  make_folders(scratch_.path() / "programs");
  if (sandboxed) sandbox_.emplace(scratch_.path() / "programs");
  while (runners_.size() < size) runners_.push_back(extra_runner());
}

RunnerPool::RunnerPool(unsigned size, std::function<std::unique_ptr<Runner>()> make_runner)
    : make_runner_(std::move(make_runner)) {
  while (runners_.size() < size) runners_.push_back(extra_runner());
}

void RunnerPool::for_each(std::size_t count, const std::function<void(std::size_t, Runner&)>& job) {
  parallel_for(count, size(),
               [&](std::size_t index, unsigned worker) { job(index, *runners_[worker]); });
}

void RunnerPool::stop_on(const std::stop_token& stop) {
  stop_ = stop;
  for (const auto& runner : runners_) runner->stop_on(stop);
}

std::unique_ptr<Runner> RunnerPool::new_runner(const Sandbox* sandbox) {
  std::unique_ptr<Runner> runner = make_runner_
                                       ? make_runner_()
                                       : std::make_unique<SupervisedRunner>(
                                             scratch_.path() / std::to_string(folders_++), sandbox);
  runner->stop_on(stop_);
  return runner;
}

std::unique_ptr<Runner> RunnerPool::extra_runner() {
  return new_runner(sandbox_ ? &*sandbox_ : nullptr);
}

std::unique_ptr<Runner> RunnerPool::unconfined_runner() { return new_runner(nullptr); }

FilePath RunnerPool::new_program_folder() {
  return scratch_.path() / "programs" / std::to_string(folders_++);
}

void RunnerPool::show(const FilePath& path) {
  if (sandbox_) sandbox_->show(path);
}

FilePath RunnerPool::show_installed(const FilePath& executable) {
  return sandbox_ ? sandbox_->show_installed(executable) : executable;
}

}  // namespace puli::process
