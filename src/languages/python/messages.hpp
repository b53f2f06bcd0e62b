// The catalogue for Python.
#pragma once

#include "languages/messages.hpp"

namespace puli::languages::python::msg {

using namespace languages::msg;

inline constexpr Message not_json{
    "The site takes only lists, tuples and plain values. Return list(...) of a set, a map or a "
    "deque, and int(...) or .tolist() of NumPy's values.",
    "채점 사이트는 리스트, 튜플, 기본 값만 받습니다. set, map, deque는 list(...)로, NumPy 값은 "
    "int(...)나 .tolist()로 바꿔서 반환하세요."};
inline constexpr Message too_many_digits{
    "Python converts at most 4,300 digits between int and str. Call sys.set_int_max_str_digits(0) "
    "first. A judge's PyPy or older Python may have no such limit⟦; --language pypy tries PyPy⟧.",
    "파이썬은 int와 str 사이의 변환을 4,300자리까지만 합니다. 먼저 sys.set_int_max_str_digits(0)을 "
    "호출하세요. 채점 사이트의 PyPy나 예전 파이썬에는 이 제한이 없을 수 있습니다.⟦ PyPy로 "
    "채점하려면 --language pypy 옵션을 주세요.⟧"};

}  // namespace puli::languages::python::msg
