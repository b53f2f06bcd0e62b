// What the workbench's tasks say. The page's own words are in web/.
#pragma once

#include "base/message.hpp"

namespace puli::workbench::msg {

inline constexpr Message bad_request{"The request is malformed.", "요청의 형식이 잘못되었습니다."};
inline constexpr Message choose_a_problem{"Choose a problem from the list.",
                                          "목록에서 문제를 고르세요."};
inline constexpr Message needs_a_sample{"Type in a sample input of the problem first.",
                                        "먼저 문제의 예제 입력을 넣어 주세요."};
inline constexpr Message origin_sample{"sample {0}", "예제 {0}"};
inline constexpr Message own_problem{"your problem", "내 문제"};
inline constexpr Message type_the_bounds{
    "Nothing beyond the samples' sizes was tried. For overflows and time-outs, type the real "
    "bounds into the input format.",
    "예제보다 큰 입력은 확인하지 않았습니다. 오버플로와 시간 초과까지 보려면 입력 형식에 문제의 "
    "제한을 적어 주세요."};
inline constexpr Message too_many_samples{"There may be up to {0} samples.",
                                          "예제는 {0}개까지 넣을 수 있습니다."};
inline constexpr Message the_input{"input", "입력"};
inline constexpr Message explains_contest_inputs{
    "The page explains one input within the contest's bounds. \"puli explain\" takes larger ones.",
    "이 페이지에서는 문제의 제한에 맞는 입력 하나만 풀이합니다. 더 큰 입력은 \"puli explain\"을 "
    "쓰세요."};

}  // namespace puli::workbench::msg
