// The catalogue of the self-checking file: why one cannot be made, and what one prints.
#pragma once

#include "base/message.hpp"

namespace puli::app::msg {

inline constexpr Message making_file{"making the tests", "테스트를 만드는 중"};
inline constexpr Message language_has_no_file{
    "A self-checking file is made only for Java and Kotlin.",
    "자가 채점 파일은 Java와 Kotlin 코드로만 만들 수 있습니다."};
inline constexpr Message reference_fits_no_file{
    "The answers in a self-checking file cannot come from a reference in {0}. Give one in Python "
    "or "
    "JavaScript, or leave it out to check the samples alone.",
    "{0} 정답 코드로는 자가 채점 파일에 넣을 정답을 구할 수 없습니다. Python이나 JavaScript로 된 "
    "정답 코드를 넣거나, 정답 코드를 비우고 예제만 채점하세요."};
inline constexpr Message problem_fits_no_file{
    "A self-checking file cannot test this problem: it passes files or nodes, or takes its answer "
    "from a changed argument.",
    "파일이나 노드를 주고받거나 바뀐 인자를 답으로 보는 문제는 자가 채점 파일로 채점할 수 "
    "없습니다."};
inline constexpr Message file_needs{"The code has no function {0}, so there is nothing to test.",
                                    "코드에 {0} 함수가 없어서 채점할 수 없습니다."};
inline constexpr Message no_test_for_file{
    "No test has an answer and fits a self-checking file. Give a small sample with its output, or "
    "a "
    "reference that prints the answer.",
    "자가 채점 파일에 넣을 만한, 정답이 있는 테스트가 없습니다. 작은 예제와 그 출력을 넣거나 답을 "
    "출력하는 정답 코드를 넣으세요."};

// The harness fills these in, and knows only plain placeholders.
inline constexpr Message file_start{"puli, {1}. Tests, smallest first: {0}",
                                    "puli, {1}: 테스트 {0}개를 작은 것부터 실행합니다."};
inline constexpr Message file_passed{"Passed every test in this file ({0}).",
                                     "이 파일의 테스트 {0}개를 모두 통과했습니다."};
inline constexpr Message file_unchecked{
    "Not checked: the largest inputs, efficiency and the memory limit.",
    "확인하지 않은 것: 가장 큰 입력, 효율성, 메모리 제한."};
inline constexpr Message file_has_only_samples{
    "The tests are only the given samples, so no counterexample was searched for.",
    "주어진 예제만 채점했고, 반례는 찾아보지 않았습니다."};
inline constexpr Message file_bounds_guessed{
    "The inputs' bounds were guessed, so the real tests may hold other kinds of input.",
    "입력의 범위는 추측한 것이라 실제 테스트에는 다른 입력이 있을 수 있습니다."};
inline constexpr Message file_ignores_spacing{
    "Blanks and line ends between the output's words were not compared.",
    "출력의 공백과 줄바꿈은 비교하지 않았습니다."};
inline constexpr Message file_slow{
    "No verdict: the code is too slow here to finish the tests. Passed: {0}. Not finished: {2}.",
    "판정 불가: 코드가 느려서 테스트를 끝내지 못했습니다. {0}개는 통과했고 {2}개가 남았습니다."};
inline constexpr Message file_undecided{
    "No verdict: this problem has several right answers, and this file knows only one for each "
    "test.\nThe same answer: {0}. Another, which may be right too: {1}. Not finished: {2}.\n"
    "The smallest test with another answer is below, to check by hand.",
    "판정 불가: 정답이 여러 개인 문제인데, 이 파일은 테스트마다 정답을 하나만 압니다.\n"
    "같은 답 {0}개, 맞을 수도 있는 다른 답 {1}개, 끝내지 못한 테스트 {2}개.\n"
    "답이 다른 가장 작은 테스트를 아래에 보이니 직접 확인해 보세요."};
inline constexpr Message file_wrong{"Wrong answer", "틀렸습니다"};
inline constexpr Message file_crash{"Runtime error: {0}", "런타임 에러: {0}"};
inline constexpr Message file_exit{"Runtime error: the code ended the program with exit({0})",
                                   "런타임 에러: 코드가 exit({0}) 호출로 프로그램을 끝냈습니다"};
inline constexpr Message file_endless{
    "Did not end within {0} seconds on this computer: an endless loop, or too slow",
    "이 컴퓨터에서 {0}초 안에 끝나지 않았습니다: 무한 루프이거나 너무 느립니다"};
inline constexpr Message file_memory{
    "No verdict: the code used up the {0} MB that Java has here, and the problem allows {1} MB",
    "판정 불가: 여기서 Java가 쓸 수 있는 메모리 {0}MB를 다 썼습니다. 문제의 제한은 {1}MB입니다"};
inline constexpr Message file_trouble{
    "No verdict: this file could not call the code. Check the function's name, parameters and "
    "return type.\n  {0}",
    "판정 불가: 코드를 호출하지 못했습니다. 함수의 이름, 매개변수, 반환형을 확인하세요.\n  {0}"};
inline constexpr Message file_encoding{
    "No verdict: a test has letters that Java's encoding here ({0}) lacks. Run Java with "
    "-Dfile.encoding=UTF-8.",
    "판정 불가: 여기서 Java가 쓰는 인코딩({0})에 없는 글자가 테스트에 있습니다. VM 옵션에 "
    "-Dfile.encoding=UTF-8을 넣고 실행하세요."};
inline constexpr Message file_one_of_several{
    "Several answers may be right, and the one above is one of them.",
    "정답은 여러 개일 수 있고, 위의 정답은 그중 하나입니다."};
inline constexpr Message file_stopped{"No verdict: the program was ended before its tests were.",
                                      "판정 불가: 테스트가 끝나기 전에 프로그램이 종료되었습니다."};
inline constexpr Message file_call{"  line {0}: {1}", "  {0}번째 줄: {1}"};
inline constexpr Message file_place{"Tests passed before this one, none of them larger: {0}",
                                    "이보다 먼저 실행한 작은 테스트 {0}개는 통과했습니다."};
inline constexpr Message file_guessed{
    "This input was made from a guessed format. Check that the problem allows it.",
    "추측한 입력 형식으로 만든 입력입니다. 문제의 조건에 맞는지 확인하세요."};
inline constexpr Message file_input{"Input", "입력"};
inline constexpr Message file_expected{"Expected", "정답"};
inline constexpr Message file_got{"Got", "내 답"};
inline constexpr Message file_witness{"How", "정답 과정"};
inline constexpr Message file_printed{"Prints", "출력한 내용"};
inline constexpr Message file_nothing{"(nothing)", "(없음)"};
inline constexpr Message file_cut{"  (characters left out: {0})", "  ({0}자 생략)"};

}  // namespace puli::app::msg
