// What the core says about running programs in a browser.
#pragma once

#include "base/message.hpp"

namespace puli::browser::msg {

inline constexpr Message lacks_stack{
    "It filled the browser's stack, which is smaller than the site's. If that input needs no deep "
    "recursion, check where the recursion ends.",
    "브라우저의 스택이 가득 찼는데, 이 스택은 채점 사이트보다 작습니다. 재귀가 깊어질 이유가 없는 "
    "입력이라면 재귀의 종료 조건을 확인해 보세요."};
inline constexpr Message lacks_memory{
    "The browser ran out of memory, and may have less than the site. If that input needs little, "
    "look for a list or a queue that grows without end.",
    "브라우저의 메모리가 바닥났는데, 채점 사이트보다 메모리가 적을 수 있습니다. 메모리가 많이 "
    "필요 없는 입력이라면 끝없이 커지는 배열이나 큐가 있는지 확인해 보세요."};
inline constexpr Message lacks_feature{
    "The code needs something that the browser does not have: {0}",
    "브라우저에서는 쓸 수 없는 기능이 코드에 있습니다: {0}"};
inline constexpr Message out_of_bounds{
    "It reads or writes outside an array or a container, so its result on the site is a matter of "
    "chance. Mend this first: {0}",
    "배열이나 컨테이너의 범위를 벗어나 접근해서, 채점 사이트에서의 결과가 운에 달려 있습니다. 이 "
    "부분부터 고쳐 보세요: {0}"};
inline constexpr Message reads_unset{
    "It uses memory that was never given a value, so its result on the site is a matter of chance. "
    "Mend this first: {0}",
    "초기화하지 않은 값을 사용해서, 채점 사이트에서의 결과가 운에 달려 있습니다. 이 부분부터 고쳐 "
    "보세요: {0}"};
inline constexpr Message is_undefined{
    "Its behaviour is undefined, so its result on the site is a matter of chance. Mend this first: "
    "{0}",
    "정의되지 않은 동작(UB)이 있어서, 채점 사이트에서의 결과가 운에 달려 있습니다. 이 부분부터 "
    "고쳐 보세요: {0}"};
inline constexpr Message may_not_compile{
    "The browser's compiler is not the site's, and cannot tell whether the site takes this: {0}",
    "브라우저의 컴파일러는 채점 사이트와 달라서, 이 부분이 사이트에서 컴파일되는지 알 수 없습니다: "
    "{0}"};
inline constexpr Message runtime_failed{"The code cannot be run in this browser: {0}",
                                        "이 브라우저에서 코드를 실행하지 못했습니다: {0}"};

inline constexpr Message limits_estimated{
    "It ran in your browser, where speed, memory, the stack and the language's version are not the "
    "site's. A program that is near a limit, or uses very recent syntax, may fare otherwise there.",
    "브라우저에서 실행했기 때문에 속도, 메모리, 스택, 언어 버전이 채점 사이트와 다릅니다. 제한에 "
    "아슬아슬하거나 최신 문법을 쓰는 코드는 사이트에서 결과가 다를 수 있습니다."};
inline constexpr Message one_set_order{"Only one order of a set's items was tried.",
                                       "set의 원소 순서는 한 가지만 확인했습니다."};
inline constexpr Message other_library{
    "The standard library is not the site's either. The order of an unordered container, a missing "
    "#include or a rare kind of memory fault can go unnoticed here.",
    "표준 라이브러리도 채점 사이트와 다릅니다. unordered 컨테이너의 순서, 빠뜨린 #include, 일부 "
    "메모리 오류는 여기서 드러나지 않을 수 있습니다."};

}  // namespace puli::browser::msg
