#include "problems/interleave/orders.hpp"

#include <cstdlib>
#include <mutex>
#include <new>

namespace puli::interleave {
namespace {

/// By default GMP aborts when memory runs out, and --max-memory promises a message.
void make_gmp_throw() {
  static std::once_flag once;
  std::call_once(once, [] {
    static constexpr auto kResize = [](void* block, std::size_t /*old_size*/, std::size_t size) {
      void* const resized = std::realloc(block, size);
      if (resized == nullptr) throw std::bad_alloc();
      return resized;
    };
    mp_set_memory_functions([](std::size_t size) { return kResize(nullptr, 0, size); }, kResize,
                            nullptr);
  });
}

}  // namespace

mpz_class count_orders(const Game& game) {
  make_gmp_throw();
  mpz_class orders = 1;
  unsigned long cards = 0;
  for (const Order& hand : game.hands) {
    for (unsigned long own = 1; own <= hand.size(); ++own) orders = orders * ++cards / own;
  }
  return orders;
}

void add_error_witness(const Game& game, const Order& start, Solution& solution) {
  mpz_class rest = count_orders(game);
  for (const Witness& witness : solution.witnesses) rest -= mpz_class(witness.count);
  solution.witnesses.insert(solution.witnesses.begin() + (solution.has_empty ? 1 : 0),
                            {completed(game, start), rest.get_str()});
}

}  // namespace puli::interleave
