#include "sources/passed_inputs.hpp"

#include "base/strings.hpp"
#include "languages/cache.hpp"

namespace puli::sources {

void PassedInputs::load(const FilePath& cache, const languages::Program& validator) {
  if (validator.build_hash == 0) return;
  cache_ = cache;
  key_ = formatted("passed by {0}\n", validator.build_hash);
  const std::optional<languages::Built> stored = languages::load_from_cache(cache_, key_);
  if (stored && !stored->files.empty()) marks_ = stored->files.front().bytes;
}

std::optional<std::string> PassedInputs::mark_of(const languages::Invocation& invocation) const {
  constexpr std::size_t kSmallestKept = 100'000;
  if (cache_.empty() || invocation.input.size() < kSmallestKept) return std::nullopt;
  const std::hash<std::string_view> hash;
  const auto& [arguments, files] = invocation.extras;
  return formatted("[{0} {1}]", hash(invocation.input),
                   hash(join(arguments, "\n") + '\0' + languages::encode_bundle(files)));
}

bool PassedInputs::has(const std::string& mark) const {
  const std::lock_guard lock(mutex_);
  return contains(marks_, mark);
}

void PassedInputs::add(const std::string& mark) {
  constexpr std::size_t kMostBytes = 40'000;
  const std::lock_guard lock(mutex_);
  marks_ += mark;
  if (marks_.size() > kMostBytes) marks_.erase(0, marks_.size() - kMostBytes);
  languages::store_in_cache(cache_, key_,
                            {.files = {{"marks", marks_}}, .main_file = "", .entry = ""});
}

}  // namespace puli::sources
