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
inline constexpr Message runtime_failed{"The code cannot be run in this browser: {0}",
                                        "이 브라우저에서 코드를 실행하지 못했습니다: {0}"};

inline constexpr Message limits_estimated{
    "It ran in your browser, where speed, memory, the stack and the language's version are not the "
    "site's. A program that is near a limit, or uses very recent syntax, may fare otherwise there.",
    "브라우저에서 실행했기 때문에 속도, 메모리, 스택, 언어 버전이 채점 사이트와 다릅니다. 제한에 "
    "아슬아슬하거나 최신 문법을 쓰는 코드는 사이트에서 결과가 다를 수 있습니다."};
inline constexpr Message one_set_order{"Only one order of a set's items was tried.",
                                       "set의 원소 순서는 한 가지만 확인했습니다."};
inline constexpr Message memory_faults_unseen{
    "A read or write outside an array, which may crash on the site, can go unnoticed here.",
    "배열 범위를 벗어난 접근은 채점 사이트에서 런타임 에러가 날 수 있지만 여기서는 드러나지 않을 "
    "수 있습니다."};

}  // namespace puli::browser::msg
