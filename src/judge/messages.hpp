// The catalogue of the judge.
#pragma once

#include "base/messages.hpp"

namespace puli::judge::msg {

using namespace puli::msg;

// How much was shown.
inline constexpr Message too_little_evidence{
    "The search compared {0:new input/new inputs}, which is too few for a verdict.",
    "새로 비교해 본 입력이 {0}개뿐이어서 맞았다고 할 수 없습니다."};
inline constexpr Message give_bounds_of{
    "Give the statement's bounds for {0}: so far they rest on the examples alone.",
    "{0}의 범위를 예제로만 짐작했습니다. 문제에 적힌 제한을 알려 주세요."};
inline constexpr Message input_may_be_illegal{
    "puli could not read the line \"{0}\", so this input may be illegal: {1}\nIf the statement "
    "allows it, it is a counterexample: {2}",
    "puli가 \"{0}\" 조건을 읽지 못해서, 다음 입력은 문제의 조건에 어긋날 수 있습니다: {1}\n조건에 "
    "맞는 입력이라면 반례입니다: {2}"};
inline constexpr Message give_unread_line{
    "puli could not read the line \"{0}\", so it kept close to the examples. Give that rule.",
    "\"{0}\" 조건을 읽지 못해서 예제와 비슷한 입력만 만들었습니다. 이 조건을 알려 주세요."};
inline constexpr Message give_the_format{"Give the input's format with the statement's bounds.",
                                         "입력 형식과 문제에 적힌 제한을 알려 주세요."};
inline constexpr Message generator_repeats{
    "The generator must make another input for each seed, which is its first argument.",
    "생성기는 첫 번째 인자로 받는 시드마다 다른 입력을 만들어야 합니다."};
inline constexpr Message most_inputs_unanswered{
    "Most inputs could not be made, or got no answer from the reference: give the rules of the "
    "statement that the format lacks.",
    "대부분의 입력은 만들지 못했거나 정답 프로그램이 답을 내지 못했습니다. 입력 형식에서 빠진 "
    "조건을 알려 주세요."};
inline constexpr Message answers_hardly_vary{
    "{0} of the {1} generated tests have one and the same answer, so they show little.",
    "만든 테스트 {1}개 중 {0}개의 답이 똑같아서, 통과해도 확인된 것이 많지 않습니다."};
inline constexpr Message guess_looks_wrong{
    "That is most of them, so the guess is probably wrong. ⟦\"puli format\" shows it.¦Check the "
    "input format.⟧",
    "대부분이 빠졌으니 형식을 잘못 추측했을 가능성이 큽니다. ⟦\"puli format\"으로¦입력 형식을⟧ "
    "확인해 보세요."};

// Why a run failed.
inline constexpr Message origin_remembered{"the last counterexample", "지난번 반례"};
inline constexpr Message input_has_no_answer{
    "The input is illegal, so it has no right answer: {0}",
    "문제의 조건에 맞지 않는 입력이어서 정답을 구하지 않았습니다: {0}"};
inline constexpr Message reference_has_no_answer{
    "The reference gives no answer on this input: {0}",
    "정답 프로그램이 이 입력에서 답을 내지 못했습니다: {0}"};
inline constexpr Message not_compiled{"the program does not compile", "컴파일되지 않습니다"};
inline constexpr Message just_under_the_limit{
    "One test took {0} s of its {1} s, so a slower machine may say \"time limit\"",
    "제한 {1}초 가운데 {0}초를 쓴 테스트가 있어서, 더 느린 컴퓨터에서는 시간 초과가 날 수 "
    "있습니다"};
inline constexpr Message just_over_the_limit{
    "too close to call: the answers so far are right, but one took {0} s and its limit is {1} s. "
    "The contest's machine may be faster⟦; --time-limit sets a limit exactly⟧",
    "판정하기 어렵습니다. 지금까지의 답은 모두 맞지만 제한이 {1}초인 테스트에 {0}초가 걸렸습니다. "
    "채점 서버가 더 빠르면 통과할 수도 있습니다.⟦ 제한을 직접 정하려면 --time-limit 옵션을 "
    "쓰세요⟧"};
inline constexpr Message too_much_output{"printed more than {0} MB", "출력이 {0} MB를 넘습니다"};
inline constexpr Message result_varies{
    "The result varies between runs: another run passed this same input. Look for randomness, or a "
    "variable that is read before it is set.",
    "실행할 때마다 결과가 달라서, 같은 입력을 다시 실행하니 맞았습니다. 난수를 쓰는 곳이나 "
    "초기화하지 않은 변수를 찾아보세요."};
inline constexpr Message result_varies_by_hash{
    "The result varies between runs, because it depends on the order of a set. With {0}={1} it "
    "fails every time.",
    "set의 순서에 의존해서 실행할 때마다 결과가 달라집니다. {0}={1} 환경에서는 항상 "
    "틀립니다."};

// Runaways.
inline constexpr Message still_running{
    "It has not ended so far. It now gets the whole limit of {0} s, to be sure⟦; Ctrl-C stops "
    "that⟧.",
    "아직 끝나지 않았습니다. 확실히 하려고 제한 시간 {0}초를 다 기다려 봅니다.⟦ 멈추려면 Ctrl-C를 "
    "누르세요.⟧"};
inline constexpr Message giving_whole_limit{"waiting for the whole limit",
                                            "제한 시간까지 기다리는 중"};
inline constexpr Message not_waited_for{
    "Another input did not end at once, and was not waited for: {0}",
    "바로 끝나지 않아서 기다리지 않은 입력도 있습니다: {0}"};

// Efficiency tests.
inline constexpr Message efficiency_failed{"It would fail the efficiency tests.",
                                           "효율성 테스트를 통과하지 못합니다."};
inline constexpr Message efficiency_in_doubt{
    "The answers are right, but it may fail the efficiency tests.",
    "답은 모두 맞지만 효율성 테스트에서 시간 초과가 날 수 있습니다."};
inline constexpr Message slower_than_most{
    "on a large input it is slower than most accepted solutions, though not by much; if the site "
    "fails it on efficiency, look at what each step costs",
    "큰 입력에서 통과한 풀이들보다 조금 느립니다. 효율성 테스트에서 떨어진다면 반복 한 번에 드는 "
    "비용을 줄여 보세요"};
inline constexpr Message call_took{
    "On a large input the call took {0}; solutions that pass take up to {1} on this computer.",
    "큰 입력에서 {0:이/가} 걸렸습니다. 통과하는 풀이는 이 컴퓨터에서 {1} 안에 끝납니다."};
inline constexpr Message call_stopped{
    "On a large input it was stopped after {0}; solutions that pass take up to {1} on this "
    "computer.",
    "큰 입력에서 {0:이/가} 지나도 끝나지 않았습니다. 통과하는 풀이는 이 컴퓨터에서 {1} 안에 "
    "끝납니다."};
inline constexpr Message milliseconds{"{0} ms", "{0}밀리초"};
inline constexpr Message seconds{"{0} s", "{0}초"};
inline constexpr Message grows_faster{
    "Its time grows about as {0}: twice the {1} takes {2} times as long. A good solution's grows "
    "about as {3}.",
    "실행 시간이 대략 {0}에 비례해서, {1:이/가} 2배가 되면 {2}배 걸립니다. 좋은 풀이는 대략 {3}에 "
    "비례합니다."};
inline constexpr Message grows_as_usual{
    "Its time grows no faster than a good solution's, so look at what each step costs.",
    "시간 복잡도는 좋은 풀이와 비슷하니, 반복 한 번에 드는 비용을 줄여 보세요."};
inline constexpr Message measuring_time_growth{"measuring how the time grows",
                                               "실행 시간이 늘어나는 속도를 재는 중"};
inline constexpr Message efficiency_unchecked{
    "the site has efficiency tests for this problem, and puli can time only a function in one of "
    "the site's usual languages against them",
    "이 문제에는 효율성 테스트가 있는데, 사이트에서 흔히 쓰는 언어의 함수가 아니어서 효율성은 "
    "확인하지 못했습니다"};

// What a function prints, and leaves behind.
inline constexpr Message beyond_doubles{
    "Tests with an argument that a JavaScript number cannot hold exactly, above 2^53, were not "
    "run.",
    "JavaScript의 Number로는 정확히 받을 수 없는 인자(2^53 초과)가 든 테스트는 실행하지 "
    "않았습니다."};
inline constexpr Message flood_of_prints{
    "the function prints a great deal, and the site may refuse that as too much output; remove the "
    "prints before you submit",
    "함수가 출력을 아주 많이 해서 사이트에서는 \"출력 크기 초과\"가 날 수 있습니다. 제출하기 전에 "
    "출력문을 지우세요"};
inline constexpr Message too_slow_to_tell{
    "One test took {0} s here, and the limit is {1} s. Programs run faster on the site, so only "
    "the site can tell whether that is a time-out.",
    "한 테스트에 여기서는 {0}초가 걸렸고, 제한은 {1}초입니다. 채점 사이트에서는 더 빨리 실행되므로 "
    "시간 초과인지는 제출해 봐야 알 수 있습니다."};
inline constexpr Message slow_with_prints{
    "the function is too slow on a large input, but also prints a great deal there, so it was not "
    "judged; remove the prints and try again",
    "큰 입력에서 너무 느린데 출력도 아주 많이 해서 판정하지 못했습니다. 출력문을 지우고 다시 해 "
    "보세요"};
inline constexpr Message fails_after_other_tests{
    "Alone this input passes. The site runs all tests in one process, and it fails after others "
    "such as {0}. Reset global, static and class-level variables in each call.",
    "이 입력만 실행하면 맞습니다. 사이트는 모든 테스트를 한 프로세스에서 실행하는데, {0} 같은 입력 "
    "다음에 실행하면 틀립니다. 전역 변수, static 변수, 클래스 변수를 호출할 때마다 초기화하세요."};
inline constexpr Message fails_after_test_code{
    "The file calls the function by itself, and the site runs that call too. It leaves a global "
    "variable changed: remove the call, or reset the variable in each call.",
    "파일에 남아 있는 함수 호출은 사이트에서도 실행되고, 그 호출이 전역 변수를 바꿔 놓습니다. 그 "
    "호출을 지우거나 호출할 때마다 변수를 초기화하세요."};
inline constexpr Message test_code_fails{
    "the file's own test code crashes or takes long, and the site would run it too; remove it "
    "before you submit",
    "파일에 남아 있는 테스트 코드가 에러를 내거나 오래 걸립니다. 사이트에서도 실행되니 제출하기 "
    "전에 지우세요"};

// Comparing outputs.
inline constexpr Message at_line{"line {0}", "{0}행"};
inline constexpr Message at_word{"line {0}, word {1}", "{0}행 {1}번째 값"};
inline constexpr Message at_character{"{0}, character {1}", "{0}의 {1}번째 글자"};
inline constexpr Message word_differs{"{0}: expected {1}, got {2}",
                                      "{0}: {1:이/가} 나와야 하는데 {2:이/가} 나왔습니다"};
inline constexpr Message the_value{"result", "반환값"};
inline constexpr Message argument_after_call{"after the call, {0}", "호출이 끝난 뒤의 {0}"};
inline constexpr Message nodes_form_cycle{
    "The nodes of the answer form a cycle: a link leads back to an earlier node.",
    "답의 노드들이 사이클을 이룹니다. 앞의 노드를 다시 가리키는 링크가 남아 있습니다."};
inline constexpr Message value_differs{"{0} should be {1}, and is {2}",
                                       "{0}: {1:이/가} 나와야 하는데 {2:이/가} 나왔습니다"};
inline constexpr Message length_differs{"{0} should have {1:item/items}, and has {2}",
                                        "{0}: 길이가 {1:이어야/여야} 하는데 {2}입니다"};
inline constexpr Message try_tolerance{
    "The numbers are close. If the problem allows an error, give it ⟦as --float-tolerance 1e-6¦as "
    "the tolerance in the settings, such as 1e-6⟧.",
    "두 수가 거의 같습니다. 오차를 허용하는 문제라면 ⟦--float-tolerance 1e-6처럼 옵션을 "
    "주세요¦설정의 허용 오차에 1e-6처럼 적어 주세요⟧."};
inline constexpr Message answer_file_empty{
    "This test's answer file is empty. If the answer is not known, delete that file.",
    "이 테스트의 정답 파일이 비어 있습니다. 정답을 모른다면 그 파일을 지우세요."};
inline constexpr Message output_ends_early{"the output ends where {0} should follow",
                                           "{0:이/가} 더 나와야 하는데 출력이 끝났습니다"};
inline constexpr Message spaces_differ{
    "line {0}: the words are right, but the blanks or line ends differ",
    "{0}행: 내용은 맞지만 공백이나 줄바꿈이 다릅니다"};
inline constexpr Message line_ends_forgiven{
    "some outputs passed only because a line end may stand for a blank; ⟦--strict rejects them, as "
    "some judges do¦some judges reject them⟧",
    "줄바꿈과 공백을 같은 것으로 보아서 맞은 출력이 있습니다. ⟦둘을 구별하는 채점기처럼 보려면 "
    "--strict 옵션을 주세요¦둘을 구별하는 채점기도 있습니다⟧"};

// Progress.
inline constexpr Message building{"building", "빌드 중"};
inline constexpr Message testing{"testing: {0} of {1}, {2} failed",
                                 "테스트 중: {1}개 중 {0}개, 실패 {2}개"};
inline constexpr Message testing_large{"timing a large test: {0}",
                                       "큰 테스트의 시간을 재는 중: {0}"};
inline constexpr Message repeating{"repeating a slow test: {0}",
                                   "느린 테스트를 다시 실행하는 중: {0}"};
inline constexpr Message shrinking{"shrinking: {0} bytes", "반례를 줄이는 중: {0}바이트"};
inline constexpr Message sanitizing{"looking for the line with sanitizers",
                                    "새니타이저로 문제가 된 줄을 찾는 중"};

// Checks that did not run.
inline constexpr Message no_random_tests{"No random test was run.",
                                         "무작위 테스트는 실행하지 않았습니다."};
inline constexpr Message out_of_time_budget{
    "{0:test/tests} did not start within {1} s⟦; --count {2} runs them all⟧.",
    "{1}초 안에 시작하지 못한 테스트가 {0}개 있습니다.⟦ 모두 실행하려면 --count {2} 옵션을 "
    "주세요.⟧"};
inline constexpr Message outputs_unchecked{
    "{0:test has/tests have} no answer, so only time, memory and crashes were checked there.",
    "정답이 없는 테스트 {0}개는 시간, 메모리, 런타임 에러만 확인했습니다."};
inline constexpr Message checker_accepts_nonsense{
    "The checker accepts nonsense too, so it may check nothing. It must reject by its exit code.",
    "체커가 엉뚱한 출력도 맞다고 해서 아무것도 확인하지 않았을 수 있습니다. 오답은 종료 코드로 "
    "알려야 합니다."};
inline constexpr Message stopped_early{
    "The run was interrupted, so there may be other or smaller failures.",
    "도중에 중단해서 다른 반례나 더 작은 반례가 있을 수 있습니다."};
inline constexpr Message seed_ignored{
    "{0} printed the same input for every seed so far; the seed is its first argument",
    "{0}: 시드가 달라도 계속 같은 입력을 만듭니다. 시드는 첫 번째 인자로 주어집니다"};

// What puli cannot tell.
inline constexpr Message nothing_compared{
    "the program ran {0:test/tests} within the limits, but none has an answer, so its output was "
    "not judged; ⟦add answer files, or give --reference FILE¦give the samples' outputs, or a "
    "reference⟧",
    "테스트 {0}개를 제한 안에 실행했지만 정답이 하나도 없어서 출력은 채점하지 못했습니다. ⟦정답 "
    "파일을 넣거나 --reference FILE 옵션을 주세요¦예제 출력이나 정답 코드를 넣어 주세요⟧"};
inline constexpr Message problem_fault{
    "the fault lies with ⟦the problem's files¦the problem's samples, reference or format⟧, not "
    "with your program: {0}",
    "내 프로그램이 아니라 ⟦문제 쪽 파일에¦문제의 예제나 정답 코드, 입력 형식에⟧ 잘못이 "
    "있습니다.\n{0}"};
inline constexpr Message reference_failed{"the reference {0} failed on {1}: {2}",
                                          "정답 프로그램({0})이 입력({1})에서 실패했습니다.\n{2}"};
inline constexpr Message reference_overflows{
    "the reference {0} overflows, so puli cannot tell who is right. For the input {1} it gives "
    "{2}, and your program {3}.\n{4}",
    "정답 프로그램({0})에서 오버플로가 나서 어느 쪽이 맞는지 알 수 없습니다.\n입력: {1}\n정답 "
    "프로그램의 출력: {2}\n내 출력: {3}\n{4}"};
inline constexpr Message reference_rejected{
    "the test {1} rejects even the reference {0}: {2}",
    "정답 프로그램({0})도 테스트({1})를 통과하지 못합니다.\n{2}"};
inline constexpr Message references_disagree{
    "the references {0} and {1} disagree on {2}, and your output is the second's",
    "입력({2})에서 두 정답 프로그램({0}, {1})의 답이 다르고, 내 답은 둘째 것과 같습니다"};
inline constexpr Message reference_silent{
    "the reference {0} printed nothing on every test. It must read standard input and print the "
    "answer⟦; if it uses files, name them with --input-file and --output-file¦, or be a function "
    "whose arguments the samples are⟧",
    "정답 프로그램({0})이 어느 테스트에서도 아무것도 출력하지 않았습니다. 표준 입력을 읽고 답을 "
    "출력해야 합니다. ⟦파일을 쓴다면 --input-file과 --output-file 옵션으로 이름을 알려 "
    "주세요¦함수라면 예제 입력에 인자를 쉼표로 이어서 적어 주세요⟧"};
inline constexpr Message illegal_input{"the input from {0} is illegal: {1}",
                                       "입력({0})이 조건에 맞지 않습니다.\n{1}"};

inline constexpr Message reference_crashes{
    "The reference {0} crashes on the input {1}: {2}",
    "정답 프로그램({0})이 입력 {1}에서 런타임 에러를 냈습니다: {2}"};
inline constexpr Message inputs_dropped{
    "{0:test/tests} from the format could not be made, or not be confirmed as legal with a sure "
    "answer.",
    "입력 형식으로 만들려던 테스트 중 {0}개는 만들지 못했거나, 올바른 입력인지와 정답을 확인하지 "
    "못해서 뺐습니다."};

inline constexpr Message machine_too_busy{
    "the machine is too busy to time the program; close other programs and try again",
    "컴퓨터가 너무 바빠서 시간을 잴 수 없습니다. 다른 프로그램을 닫고 다시 해 보세요"};

}  // namespace puli::judge::msg
