// What the workbench's tasks say. The page's own words are in web/.
#pragma once

#include "base/message.hpp"

namespace puli::workbench::msg {

inline constexpr Message bad_request{"The request is malformed.", "요청의 형식이 잘못되었습니다."};
inline constexpr Message choose_a_problem{"Choose a problem from the list.",
                                          "목록에서 문제를 고르세요."};
inline constexpr Message needs_a_sample{
    "Paste the problem's statement, or type in a sample, first.",
    "먼저 문제 설명을 붙여 넣거나 예제를 적어 주세요."};
inline constexpr Message origin_sample{"sample {0}", "예제 {0}"};
inline constexpr Message own_problem{"your problem", "내 문제"};
inline constexpr Message the_statement{"the statement", "문제 설명"};
inline constexpr Message the_format{"the input format", "입력 형식"};
inline constexpr Message too_many_samples{"There may be up to {0} samples.",
                                          "예제는 {0}개까지 넣을 수 있습니다."};
inline constexpr Message bad_tolerance{
    "The tolerance must be a number that is not negative, such as 1e-6, and not {0}.",
    "허용 오차는 1e-6처럼 0 이상의 수로 적어야 합니다: {0}"};
inline constexpr Message set_explained{"Solved and explained", "풀이 제공"};
inline constexpr Message tests_failed{"It failed {0} of {1:test/tests}.",
                                      "테스트 {1}개 중 {0}개에서 실패했습니다."};
inline constexpr Message tests_passed{"It passed {0:test/tests}.",
                                      "테스트 {0}개를 모두 통과했습니다."};
inline constexpr Message the_input{"input", "입력"};
inline constexpr Message label_input{"Input", "입력"};
inline constexpr Message explains_contest_inputs{
    "The page explains one input within the contest's bounds.",
    "문제의 제한에 맞는 입력 하나만 풀이할 수 있습니다."};
inline constexpr Message cannot_trace{
    "This run cannot be shown line by line: its input or its code is too long.",
    "입력이나 코드가 너무 길어서 한 줄씩 따라갈 수 없습니다."};

}  // namespace puli::workbench::msg
