// The catalogue of `puli why`.
#pragma once

#include "base/message.hpp"

namespace puli::diagnose::msg {

// Progress.
inline constexpr Message probing{"Watching the failing run…", "실패한 실행을 살펴보는 중…"};
inline constexpr Message comparing_tests{"Comparing failing and passing tests…",
                                         "틀린 테스트와 맞은 테스트를 비교하는 중…"};
inline constexpr Message trying_edits{"Trying edits: {0} of {1}",
                                      "코드를 고쳐 보는 중: {1}가지 중 {0}"};
inline constexpr Message confirming{"Checking an edit of line {0} on fresh tests…",
                                    "{0}번째 줄을 고친 코드를 새 테스트로 확인하는 중…"};
inline constexpr Message trying_pairs{"Trying two edits together…", "두 군데를 함께 고쳐 보는 중…"};
inline constexpr Message measuring_growth{"Measuring at {0} = {1}…", "{0} = {1}에서 재는 중…"};

// Why a line is suspected.
inline constexpr Message fix_passes_fresh{
    "With this edit it passes every known test, and then {0} with another seed.",
    "이렇게 고치면 지금까지의 테스트와 다른 시드로 만든 테스트 {0}개를 모두 통과합니다."};
inline constexpr Message fix_passes_given{
    "With this edit it passes all {0} given tests. No fresh ones could be made to check it.",
    "이렇게 고치면 주어진 테스트 {0}개를 모두 통과합니다. 새 테스트는 만들 수 없어 더 확인하지 "
    "못했습니다."};
inline constexpr Message part_of_fix{"It goes with the edit of line {0}.",
                                     "{0}번째 줄과 함께 고쳐야 합니다."};
inline constexpr Message edit_passes_known{
    "This edit passes the {0} tests at hand, but is not confirmed as a fix.",
    "이렇게 고치면 지금 있는 테스트 {0}개는 통과하지만, 맞는 수정인지는 확인하지 못했습니다."};
inline constexpr Message other_edit_passes{
    "This edit also passes the {0} tests that it was tried on.",
    "이렇게 고쳐도 시험해 본 테스트 {0}개를 통과합니다."};
inline constexpr Message edit_mends_some{
    "This edit is no whole fix. It mends {0} of {1} failing tests, and breaks none of {2} passing "
    "ones.",
    "이것만으로 다 고쳐지지는 않지만, 틀리던 테스트 {1}개 중 {0}개가 맞게 되고 맞던 테스트 {2}개도 "
    "그대로 맞습니다."};
inline constexpr Message runs_when_failing{
    "It runs in all {0} failing tests that were watched, and in none of {1} passing ones.",
    "이 줄은 틀릴 때만 실행됩니다(틀린 테스트 {0}개와 맞은 테스트 {1}개로 확인)."};
inline constexpr Message crashes_here{"The program crashes here ({0}).",
                                      "여기서 런타임 에러가 납니다({0})."};
inline constexpr Message sanitizer_overflow{"An integer overflows here: {0}",
                                            "여기서 정수 오버플로가 납니다: {0}"};
inline constexpr Message sanitizer_bounds{"It reaches out of bounds here: {0}",
                                          "여기서 배열의 범위를 벗어납니다: {0}"};
inline constexpr Message sanitizer_other{"Its behaviour is undefined here: {0}",
                                         "여기서 정의되지 않은 동작이 일어납니다: {0}"};
inline constexpr Message read_before_set{
    "{0} is read while uninitialised: the output changes with what it happens to hold.",
    "{0:을/를} 초기화하지 않고 읽습니다. 들어 있던 쓰레기 값에 따라 출력이 달라집니다."};
inline constexpr Message recursion_too_deep{
    "The recursion needs a depth of {0} on this input, which is over the limit. Put this at the "
    "top, with a number above the depth of the largest input, or use a loop and a stack: {1}",
    "이 입력에서 재귀 깊이가 {0}까지 필요해 제한을 넘습니다. 반복문과 스택으로 바꾸거나 맨 위에 "
    "다음 줄을 넣으세요. 숫자는 가장 큰 입력에서의 깊이보다 커야 합니다: {1}"};
inline constexpr Message stack_is_full{
    "The recursion here fills the whole stack. Check that it ends, and that "
    "it marks what it has visited before it goes on; if it does, use a loop.",
    "여기서 재귀가 스택을 끝까지 다 씁니다. 종료 조건과, 다음 호출 전에 방문 표시를 "
    "하는지 확인하세요. 둘 다 맞다면 반복문으로 바꾸세요."};
inline constexpr Message recursion_endless{
    "Even without a limit the recursion did not end: it was stopped at a depth of {0}. Check its "
    "base case.",
    "제한을 풀어도 재귀가 끝나지 않아 깊이 {0}에서 멈췄습니다. 종료 조건을 확인하세요."};
inline constexpr Message takes_time{
    "It took {0}% of the time that was watched, and ran {1:time/times}.",
    "측정한 실행 시간의 {0}%가 이 줄에서 걸렸고, {1}번 실행되었습니다."};
inline constexpr Message takes_time_on_copy{
    "On a smaller copy of the input it took {0}% of the time, and ran {1:time/times}.",
    "입력을 줄여서 재 보니 실행 시간의 {0}%가 이 줄에서 걸렸고, {1}번 실행되었습니다."};
inline constexpr Message takes_memory{"It took {0}% of the memory.",
                                      "메모리의 {0}%를 이 줄에서 씁니다."};

// Growth.
inline constexpr Message time_grows{
    "The time grows about as {0}, so some {1} s at {2} = {3}. The limit is {4} s.",
    "실행 시간이 대략 {0}에 비례합니다. {2} = {3}에서는 약 {1}초가 걸립니다(제한 {4}초)."};
inline constexpr Message memory_grows{
    "The memory grows about as {0}, so some {1} MB at {2} = {3}. The limit is {4} MB.",
    "메모리가 대략 {0}에 비례합니다. {2} = {3}에서는 약 {1} MB가 필요합니다(제한 {4} MB)."};
inline constexpr Message grows_exponentially{
    "The cost grows faster than {0}^5, as an exponential does. It is already high at {0} = {1}, "
    "and the test has {2}.",
    "비용이 {0}^5보다 빠르게, 지수 함수처럼 늘어납니다. {0} = {1}에서 이미 오래 걸리는데 테스트는 "
    "{2}입니다."};

// What the failures share. The clauses complete the first two.
inline constexpr Message fails_exactly_when{"Fails only when {0}, and then always.",
                                            "{0} 때만 틀리고, 그때는 항상 틀립니다."};
inline constexpr Message fails_only_when{"Fails only when {0}, though not always.",
                                         "{0} 때만 틀립니다(그때도 맞는 경우는 있습니다)."};
inline constexpr Message when_formula{"{0}", "{0}일"};
inline constexpr Message when_negative{"{0} is negative", "{0:이/가} 음수일"};
inline constexpr Message when_odd{"{0} is odd", "{0:이/가} 홀수일"};
inline constexpr Message when_even{"{0} is even", "{0:이/가} 짝수일"};
inline constexpr Message the_answer{"the answer", "정답"};
inline constexpr Message when_answer_is{"the answer is {0}", "정답이 {0}일"};
inline constexpr Message when_answer_above{"the answer is 2^{0} or above", "정답이 2^{0} 이상일"};
inline constexpr Message when_holds{"{0} holds {1}", "{0}에 {1:이/가} 있을"};
inline constexpr Message when_all_equal{"all values of {0} are equal", "{0}의 값이 모두 같을"};
inline constexpr Message when_two_equal{"two values of {0} are equal", "{0}에 같은 값이 있을"};
inline constexpr Message when_all_negative{"all values of {0} are negative",
                                           "{0}의 값이 모두 음수일"};
inline constexpr Message when_has_negative{"{0} holds a negative value", "{0}에 음수가 있을"};
inline constexpr Message when_unsorted{"{0} is not in rising order", "{0:이/가} 오름차순이 아닐"};
inline constexpr Message when_first_is_largest{"the first of {0} is its largest",
                                               "{0}의 첫 값이 최댓값일"};
inline constexpr Message when_last_is_largest{"the last of {0} is its largest",
                                              "{0}의 마지막 값이 최댓값일"};
inline constexpr Message too_small_by{"A wrong answer is always {0} too small.",
                                      "틀릴 때는 항상 정답보다 {0}만큼 작습니다."};
inline constexpr Message too_large_by{"A wrong answer is always {0} too large.",
                                      "틀릴 때는 항상 정답보다 {0}만큼 큽니다."};
inline constexpr Message always_too_small{"A wrong answer is always too small.",
                                          "틀릴 때는 항상 정답보다 작습니다."};
inline constexpr Message always_too_large{"A wrong answer is always too large.",
                                          "틀릴 때는 항상 정답보다 큽니다."};
inline constexpr Message other_order{"A wrong answer always has the right values in another order.",
                                     "틀릴 때는 항상 값은 같고 순서만 다릅니다."};

// The trace.
inline constexpr Message step_before{"Before line {0}.", "{0}번째 줄을 실행하기 전입니다."};
inline constexpr Message step_before_in{"Before line {0}, in {1} (call depth {2}).",
                                        "{1}의 {0}번째 줄을 실행하기 전입니다(호출 깊이 {2})."};
inline constexpr Message step_returns{"{0} returns {1}.", "{0}의 반환값: {1}"};
inline constexpr Message step_raises{"Line {0} raises {1}.", "{0}번째 줄에서 예외가 납니다: {1}"};
inline constexpr Message step_unwinds{"{0} is left by that exception.",
                                      "예외 때문에 {0}에서 빠져나갑니다."};
inline constexpr Message steps_left_out{"({0:step is/steps are} left out before this one.)",
                                        "(앞의 {0}단계는 생략했습니다.)"};
inline constexpr Message step_ends{"The program ends.", "프로그램이 끝납니다."};

// What was not found.
inline constexpr Message no_fix{
    "None of {0} small edits passes every test. The approach itself may be at fault.",
    "{0}가지로 조금씩 고쳐 보았지만 모든 테스트를 통과하는 것은 없습니다. 풀이 방법 자체가 틀렸을 "
    "수 있습니다."};
inline constexpr Message no_fix_in_time{
    "No fix is among the {0} of {1} small edits that were tried.⟦ --max-seconds allows more.⟧",
    "{1}가지 수정 중 {0}가지를 해 보았지만 맞는 것은 없습니다.⟦ --max-seconds로 시간을 늘릴 수 "
    "있습니다.⟧"};
inline constexpr Message no_fix_confirmed{
    "There are too few tests to call an edit a fix. With ⟦--reference and --format¦a reference and "
    "an input format⟧, puli makes more.",
    "테스트가 너무 적어 맞는 수정인지 확인할 수 없습니다. ⟦--reference와 --format을 주면¦정답 "
    "코드와 입력 형식을 넣으면⟧ 테스트를 더 만듭니다."};
inline constexpr Message differs_beyond_the_guess{
    "With line {0} edited, it still differs from the reference on an input beyond the samples' "
    "bounds: {1}. Give the real bounds ⟦with --format¦in the input format⟧.",
    "{0}번째 줄을 고쳐도 예제의 범위를 넘는 입력에서는 정답 프로그램과 답이 다릅니다: {1}. "
    "⟦--format으로 실제 제한을 알려¦입력 형식에 실제 제한을 적어⟧ 주세요."};
inline constexpr Message too_slow_as_well{
    "With line {0} edited, it still goes over a limit on another test.",
    "{0}번째 줄을 고쳐도 다른 테스트에서 시간이나 메모리 제한을 넘습니다."};
inline constexpr Message no_edits_unconfined{
    "No edit was tried: this system cannot confine programs, and an edited copy could overwrite "
    "your files.⟦ --no-sandbox tries them all the same.\n{0}⟧",
    "이 시스템에서는 프로그램을 격리할 수 없어서 코드를 고쳐 보지 않았습니다. 고친 코드가 내 "
    "파일을 덮어쓸 수 있기 때문입니다.⟦ 그래도 해 보려면 --no-sandbox 옵션을 주세요.\n{0}⟧"};
inline constexpr Message search_cut_short{
    "The search was ended early.⟦ --max-seconds sets its time.⟧",
    "원인 찾기를 중간에 멈췄습니다.⟦ 시간은 --max-seconds로 정합니다.⟧"};
inline constexpr Message no_line_found{"puli found no line to suspect.",
                                       "의심할 만한 줄을 찾지 못했습니다."};
inline constexpr Message compare_with_witness{
    "Follow your method by hand on the input above, and see where it parts from how the right "
    "answer is reached.",
    "위 반례에 내 풀이를 손으로 적용해 보고, 정답 과정과 어디서 달라지는지 찾아보세요."};
inline constexpr Message cannot_read_language{
    "Lines are looked for in Python, Java, C++, C and JavaScript sources only.",
    "틀린 줄은 Python, Java, C++, C, JavaScript 소스에서만 찾습니다."};
inline constexpr Message source_too_long{"Lines are looked for in sources of up to 100,000 bytes.",
                                         "틀린 줄은 100,000바이트 이하의 소스에서만 찾습니다."};
inline constexpr Message no_verdict_in_time{
    "the time ran out before the judging ended⟦; raise --max-seconds⟧",
    "채점이 끝나기 전에 시간이 다 되었습니다.⟦ --max-seconds를 늘리세요⟧"};

}  // namespace puli::diagnose::msg
