// The catalogue of the renderers.
#pragma once

#include "base/message.hpp"

namespace puli::document::msg {

inline constexpr Message language_code{"en", "ko"};
inline constexpr Message nothing_listed{"(empty)", "(비어 있음)"};
inline constexpr Message lines_left_out{"… {0:line/lines} left out", "… {0}줄 생략"};
inline constexpr Message rows_left_out{"… {0:row/rows} left out; --html shows them",
                                       "… {0}행 생략 (--html로 볼 수 있습니다)"};
inline constexpr Message stills_left_out{"… {0:picture/pictures} left out; --html shows every step",
                                         "… 그림 {0}장 생략 (--html로 모두 볼 수 있습니다)"};

inline constexpr Message play{"Play", "재생"};
inline constexpr Message pause{"Pause", "멈춤"};
inline constexpr Message step_back{"Back", "이전"};
inline constexpr Message step_on{"Next", "다음"};
inline constexpr Message slider{"Step", "단계"};
inline constexpr Message pick_film{"Show", "보기"};
inline constexpr Message keyboard_hint{
    "Click the picture or Tab to it; then ← → step, Space plays, Home and End jump",
    "그림을 누르거나 Tab으로 이동한 뒤: ← → 한 단계, Space 재생, Home·End 처음과 끝"};
inline constexpr Message switch_theme{"Light / dark", "밝게 / 어둡게"};
inline constexpr Message show_text{"Show the text", "내용 보기"};

inline constexpr Message folded{
    "Too wide for this screen, so it goes on below, from left to right.",
    "화면보다 넓어서 왼쪽부터 나누어 아래로 이어 그렸습니다."};
inline constexpr Message legend_node{"node", "정점"};
inline constexpr Message legend_edge{"edge", "간선"};
inline constexpr Message legend_start{"start", "출발"};
inline constexpr Message legend_goal{"goal", "목적지"};
inline constexpr Message crowded_edges{"No room in the picture for:",
                                       "그림에 자리가 없어 따로 적은 간선:"};
inline constexpr Message legend_measured{"measured", "잰 값"};
inline constexpr Message legend_predicted{"predicted for the largest input",
                                          "가장 큰 입력에서의 예상"};
inline constexpr Message legend_limit{"limit", "제한"};
inline constexpr Message logarithmic{"Both axes are logarithmic.", "두 축 모두 로그 눈금입니다."};

inline constexpr Message filter_by_text{"Search", "검색"};
inline constexpr Message filter_by_kind{"Result", "결과"};
inline constexpr Message every_kind{"All", "전체"};
inline constexpr Message entries_shown{"Showing {0} of {1}", "{1}개 중 {0}개 표시"};
inline constexpr Message back_to_table{"↑ Back to the table", "↑ 표로 돌아가기"};

}  // namespace puli::document::msg
