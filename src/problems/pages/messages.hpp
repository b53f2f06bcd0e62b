// What puli says about a saved page.
#pragma once

#include "base/message.hpp"

namespace puli::problems::msg {

inline constexpr Message facts_inferred{
    "Inputs that break these rules were not tried. All the examples keep them, but the statement "
    "may not ask for them: {0}",
    "다음 조건을 어기는 입력은 확인하지 않았습니다. 모든 예제에서 성립하지만 문제의 조건이 아닐 "
    "수도 "
    "있습니다: {0}"};
inline constexpr Message promise_out_of_reach{
    "No inputs were made, since most would break a promise of the statement that puli cannot keep. "
    "⟦Give inputs of your own with --tests DIR, or a generator with --gen FILE.¦Add samples of "
    "your own, or correct the input format.⟧",
    "puli가 지킬 수 없는 조건이 문제에 있고 대부분의 입력이 그 조건을 어기게 되므로 입력을 만들지 "
    "않았습니다. ⟦--tests DIR 옵션으로 입력을 직접 주거나 --gen FILE 옵션으로 생성기를 "
    "주세요.¦예제를 더 넣거나 입력 형식을 고쳐 주세요.⟧"};
inline constexpr Message order_may_be_right{
    "on {0} the program returns {1}, and the known answer is {2}. They differ only in order, and "
    "the statement leaves open whether that order matters⟦; a --checker can tell⟧",
    "입력 {0}에서 {1:을/를} 반환했고 알려진 정답은 {2}입니다. 순서만 다른데, 그 순서가 중요한지는 "
    "문제에서 알 수 없어서 ⟦--checker 옵션 없이는 ⟧채점할 수 없습니다"};

}  // namespace puli::problems::msg
