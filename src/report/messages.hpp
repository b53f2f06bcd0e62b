// The catalogue of reports.
#pragma once

#include "base/messages.hpp"

namespace puli::report::msg {

inline constexpr Message accepted{"Accepted", "맞았습니다"};
inline constexpr Message wrong_answer{"Wrong answer", "틀렸습니다"};
inline constexpr Message time_limit{"Time limit", "시간 초과"};
inline constexpr Message memory_limit{"Memory limit", "메모리 초과"};
inline constexpr Message output_limit{"Output limit", "출력 초과"};
inline constexpr Message runtime_error{"Runtime error", "런타임 에러"};
inline constexpr Message compile_error{"Compile error", "컴파일 에러"};
inline constexpr Message passed_examples_only{"Passed the examples only", "예제만 통과"};
inline constexpr Message no_verdict{"No verdict", "판정 보류"};

inline constexpr Message program_on_problem{"{0} on {1}", "{0}, {1}"};
inline constexpr Message passed_all{"{0} passed {2:test/tests} of {1}",
                                    "{0}, {1}의 테스트 {2}개를 모두 통과"};
inline constexpr Message failed_some{"{0} failed {2} of {3:test/tests} of {1}",
                                     "{0}, {1}의 테스트 {3}개 중 {2}개 실패"};
inline constexpr Message usage_against_limits{
    "Slowest {0} s of {1} s; most memory {2} MB of {3} MB.",
    "최대 시간 {0}초 (제한 {1}초), 최대 메모리 {2} MB (제한 {3} MB)"};
inline constexpr Message slowest_here{"The slowest test took {0} s in this browser.",
                                      "가장 오래 걸린 테스트는 이 브라우저에서 {0}초였습니다."};
inline constexpr Message largest_input{"The largest input had {0}; nothing larger was tried.",
                                       "가장 큰 입력은 {0}이고, 더 큰 입력은 확인하지 않았습니다."};
inline constexpr Message bytes{"{0:byte/bytes}", "{0}바이트"};
inline constexpr Message also{"Also: {0}", "또 다른 반례: {0}"};
inline constexpr Message also_briefly{"Also: {0}: ", "또 다른 반례({0}) "};

inline constexpr Message label_counterexample{"Input", "반례"};
inline constexpr Message label_smallest_input{"Smallest input", "가장 작은 반례"};
inline constexpr Message label_unchecked_input{"Input (unchecked)", "반례 (검증 안 됨)"};
inline constexpr Message label_expected{"Expected", "정답"};
inline constexpr Message label_got{"Got", "내 답"};
inline constexpr Message label_reason{"Reason", "이유"};
inline constexpr Message label_mistake{"Mistake", "실수"};
inline constexpr Message label_call{"Call", "호출 코드"};
inline constexpr Message label_trap{"Trap", "함정"};
inline constexpr Message fails_trap{"{0} Your answers are those of this mistake, as on {1}",
                                    "{0} 이 실수를 한 코드와 똑같이 틀립니다. 예: {1}"};
inline constexpr Message label_witness{"How", "정답 과정"};
inline constexpr Message label_debug{"Prints", "디버그"};
inline constexpr Message label_origin{"Origin", "출처"};
inline constexpr Message label_make_it{"Make it", "입력 생성"};
inline constexpr Message label_unshrunk{"Unshrunk", "줄이기 전"};
inline constexpr Message label_whole{"Whole text", "전체 내용"};
inline constexpr Message label_left_out{"Left out", "빠진 검사"};
inline constexpr Message label_notes{"Notes", "참고"};
inline constexpr Message label_site{"Rules of", "채점 기준"};
inline constexpr Message by_rules_of{"The rules were those of {0}.", "채점 기준: {0}"};
inline constexpr Message label_stalled_input{"Still running on", "아직 실행 중인 입력"};
inline constexpr Message label_repeat{"Repeat", "다시 실행"};

inline constexpr Message shrunk_from{"shrunk from {0}", "{0}에서 줄임"};
inline constexpr Message with_purpose{"{0}: {1}", "{0}. {1}"};
inline constexpr Message nothing{"(nothing)", "(없음)"};
inline constexpr Message more_lines{"… {0:more line/more lines}", "… {0}줄 더 있음"};
inline constexpr Message earlier_lines{"… {0:line/lines} before", "… 앞의 {0}줄 생략"};
inline constexpr Message save_hint{"add --save DIR or --json",
                                   "--save DIR이나 --json 옵션을 주면 볼 수 있습니다"};
inline constexpr Message has_no_validator{
    "This smaller input fails too, but may be illegal: there is no validator.",
    "더 작은 다음 입력에서도 틀리지만, 검증기가 없어서 조건에 맞는 입력인지는 알 수 없습니다."};
inline constexpr Message validator_was_not_run{
    "This smaller input fails too, but may be illegal: a validator cannot be run.",
    "더 작은 다음 입력에서도 틀리지만, 실행할 수 없는 검증기가 있어서 조건에 맞는 입력인지는 알 수 "
    "없습니다."};

inline constexpr Message differs{"Differs from the reference", "정답 프로그램과 답이 다릅니다"};
inline constexpr Message differs_from_others{"Differs from another solution",
                                             "다른 풀이와 답이 다릅니다"};
inline constexpr Message on_guess{"{0} on a guessed input", "추측한 입력에서 {0}"};
inline constexpr Message label_guessed_input{"Input (guessed)", "반례 후보"};
inline constexpr Message bound_unread{"Not understood: {0}", "읽지 못한 조건: {0}"};
inline constexpr Message may_break_unread_bound{
    "Check this first: puli could not read \"{0}\". If the input breaks that, your program "
    "may well be right.",
    "먼저 확인하세요. puli가 \"{0}\" 조건을 읽지 못했습니다. 입력이 이 조건에 어긋난다면 코드에는 "
    "문제가 없을 수 있습니다."};
inline constexpr Message label_guess{"Guess", "추측"};
inline constexpr Message may_be_illegal{
    "Check the input against the statement. It keeps only this guess at the format: {0}",
    "문제의 조건에 맞는 입력인지 확인해 보세요. 추측한 형식으로 만들었습니다: {0}"};

inline constexpr Message last_is_fixed{"The last counterexample is fixed.",
                                       "지난번 반례는 해결되었습니다."};
inline constexpr Message last_still_fails{"The last counterexample still fails.",
                                          "지난번 반례에서 여전히 틀립니다."};
inline constexpr Message ways_to_fail{
    "It fails in {0} ways, and each has its counterexample below: {1}.",
    "서로 다른 반례를 {0}가지 찾았습니다: {1}."};

// The shape of a large input.
inline constexpr Message shape_argument{"argument {0}", "{0}번째 인자"};
inline constexpr Message shape_items{"{0:item/items}", "원소 {0}개"};
inline constexpr Message shape_rows{"{0:row/rows} of {1}", "{0}행 {1}열"};
inline constexpr Message shape_characters{"{0:character/characters}", "{0}글자"};
inline constexpr Message shape_text{"{0:line/lines}, {1:value/values}", "{0}줄, 값 {1}개"};
inline constexpr Message shape_lengths{"strings of length {0}", "문자열 길이 {0}"};
inline constexpr Message shape_numbers{"numbers {0}", "수의 범위 {0}"};
inline constexpr Message shape_range{"{0} to {1}", "{0}~{1}"};
inline constexpr Message shape_all_equal{"all are {0}", "모두 {0}"};
inline constexpr Message shape_ascending{"ascending", "오름차순"};
inline constexpr Message shape_descending{"descending", "내림차순"};

// One run.
inline constexpr Message label_output{"Output", "출력"};
inline constexpr Message run_is_right{"Right on this input", "이 입력에서는 맞았습니다"};
inline constexpr Message run_is_unchecked{"Ran, with no answer to compare",
                                          "실행 완료(비교할 정답 없음)"};
inline constexpr Message run_time_here{"{0} s in this browser", "이 브라우저에서 {0}초"};
inline constexpr Message run_usage{"{0} s, {1} MB", "{0}초, {1} MB"};

// A diagnosis.
inline constexpr Message label_why{"Why", "원인 찾기"};
inline constexpr Message label_line{"Line {0}", "{0}번째 줄"};
inline constexpr Message label_fix{"Fix", "수정"};
inline constexpr Message remove_the_line{"remove this line", "이 줄을 지우세요"};
inline constexpr Message label_tried{"Tried", "시도"};
inline constexpr Message label_last_values{"At its end", "끝날 때 값"};
inline constexpr Message label_growth{"Growth", "증가 속도"};
inline constexpr Message label_pattern{"Pattern", "공통점"};
inline constexpr Message heading_why{"Where it goes wrong", "틀린 곳"};
inline constexpr Message heading_pattern{"What the failures share", "반례의 공통점"};
inline constexpr Message heading_trace{"The counterexample, step by step",
                                       "반례를 한 줄씩 따라가기"};
inline constexpr Message input_is_read_as{"The input is read as: {0}",
                                          "입력의 각 값은 이렇게 부릅니다: {0}"};
inline constexpr Message axis_of_size{"Size of the input: {0}", "입력 크기: {0}"};
inline constexpr Message axis_of_time{"Time (seconds)", "실행 시간 (초)"};
inline constexpr Message axis_of_memory{"Memory (MB)", "메모리 (MB)"};

// A review.
inline constexpr Message label_problem{"Problem", "문제"};
inline constexpr Message label_file{"File", "파일"};
inline constexpr Message label_result{"Result", "결과"};
inline constexpr Message not_judged{"Not judged", "채점하지 못함"};
inline constexpr Message not_reached{"Not judged (stopped)", "채점 전에 중단됨"};
inline constexpr Message label_member{"Member", "스터디원"};
inline constexpr Message label_passed{"Accepted", "통과"};
inline constexpr Message kind_failed{"Failed", "실패"};
inline constexpr Message unknown_problem{"(problem unknown)", "(문제를 알 수 없음)"};
inline constexpr Message review_title{"Review of solutions", "풀이 채점 결과"};
inline constexpr Message stopped_review_title{"Review of solutions (stopped)",
                                              "풀이 채점 결과 (중단됨)"};
inline constexpr Message review_stopped{
    "The review was stopped midway: {0} of {1:file/files} were not judged.",
    "채점이 도중에 중단되어 파일 {1}개 중 {0}개는 채점하지 않았습니다."};
inline constexpr Message review_page_hint{
    "An underlined result leads to its counterexample or its reason. A heading sorts the table.",
    "밑줄 친 결과를 누르면 반례나 이유를 볼 수 있고, 표의 제목을 누르면 정렬됩니다."};
inline constexpr Message agrees_with_others{"Agrees with the others", "다른 풀이와 답이 같음"};
inline constexpr Message side_returns{"{0:returns/return} {1}", "{0}개는 {1}"};
inline constexpr Message dispute{"{0} → {1}; this one: {2}", "{0} → 풀이 {1}. 이 풀이는 {2}"};
inline constexpr Message label_disputed_input{"Input", "답이 갈리는 입력"};
inline constexpr Message peers_summary{
    "Without a reference, {0} could only be compared with each other, and {1} of them differ. "
    "Most of them can be wrong together.",
    "정답 프로그램이 없는 풀이 {0}개는 서로 비교만 했고, 그중 {1}개는 답이 갈립니다. 다수의 답이 "
    "틀렸을 수도 있습니다."};
inline constexpr Message review_summary{
    "{0:solution/solutions}: {1} accepted, {2} on examples only, {3} failed, {4} not judged",
    "풀이 {0}개: 통과 {1}, 예제만 통과 {2}, 실패 {3}, 채점하지 못함 {4}"};
inline constexpr Message review_next_step{
    "\"puli judge FILE --sandbox\" tells more of one, and --html OUT writes every counterexample.",
    "자세한 내용은 \"puli judge 파일 --sandbox\"로, 모든 반례는 --html OUT 옵션으로 볼 수 "
    "있습니다."};
inline constexpr Message dispute_next_step{
    "Work out such an input by hand. Then give a solution that is right with --reference FILE.",
    "답이 갈리는 입력을 손으로 풀어 보고, 맞는 풀이를 --reference FILE 옵션으로 주세요."};

}  // namespace puli::report::msg
