// The catalogue of the Java virtual machine's languages.
#pragma once

#include "base/message.hpp"

namespace puli::languages::msg {

inline constexpr Message is_self_check_already{
    "This is a self-checking file already. Paste only your own code: what stands inside PuliCode, "
    "and its imports.",
    "이미 자가 채점 파일입니다. PuliCode 안에 있는 내 코드와 import 문만 붙여 넣으세요."};
inline constexpr Message bypasses_streams{
    "A self-checking file cannot test code that uses {0}. Read from System.in and print to "
    "System.out.",
    "자가 채점 파일로는 {0} 입출력을 쓰는 코드를 채점할 수 없습니다. System.in에서 읽고 "
    "System.out으로 출력하세요."};

}  // namespace puli::languages::msg
