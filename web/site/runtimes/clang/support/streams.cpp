// sync_with_stdio(false), which libc++ ignores. As on the site, it gives cin and cout buffers of
// their own: they get quick, and no longer mix with scanf and printf.
#include <unistd.h>

#include <iostream>

namespace {

class Buffer final : public std::streambuf {
 public:
  Buffer() { setp(bytes_, bytes_ + sizeof bytes_); }

 private:
  int underflow() override {
    const ssize_t count = read(STDIN_FILENO, bytes_, sizeof bytes_);
    if (count <= 0) return EOF;
    setg(bytes_, bytes_, bytes_ + count);
    return traits_type::to_int_type(*bytes_);
  }

  int overflow(int next) override {
    sync();
    return next == EOF ? 0 : sputc(static_cast<char>(next));
  }

  int sync() override {
    if (pptr() != bytes_) write(STDOUT_FILENO, bytes_, pptr() - bytes_);
    setp(bytes_, bytes_ + sizeof bytes_);
    return 0;
  }

  char bytes_[8191];
};

Buffer* output;

/// It runs after the destructors of the program's globals.
__attribute__((destructor(101))) void flush_output() {
  if (output != nullptr) output->pubsync();
}

}  // namespace

extern "C" bool __wrap__ZNSt3__28ios_base15sync_with_stdioEb(bool is_wanted) {
  if (is_wanted || output != nullptr) return output == nullptr;
  std::cin.rdbuf(new Buffer);
  std::cout.rdbuf(output = new Buffer);
  return true;
}
