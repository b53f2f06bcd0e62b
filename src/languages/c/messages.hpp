// The catalogue for C and C++.
#pragma once

#include "languages/messages.hpp"

namespace puli::languages::c::msg {

using namespace languages::msg;

inline constexpr Message arrays_too_large{
    "the global arrays take more than 2 GB together, which cannot be linked; make them smaller",
    "전역 배열을 모두 합치면 2 GB가 넘어 링크할 수 없습니다. 배열 크기를 줄이세요"};
inline constexpr Message stopped_by_sanitizer{
    "The site builds with AddressSanitizer, which stops a program at any access out of bounds.",
    "채점 사이트는 AddressSanitizer를 켜고 빌드해서, 범위를 벗어난 접근이 한 번만 있어도 런타임 "
    "에러가 납니다."};
inline constexpr Message boost_missing{
    "{0} needs Boost, which is not installed.⟦ On Debian or Ubuntu: sudo apt install libboost-dev⟧",
    "{0}에 필요한 Boost가 설치되어 있지 않습니다.⟦ 우분투나 데비안이라면: sudo apt install "
    "libboost-dev⟧"};

}  // namespace puli::languages::c::msg
