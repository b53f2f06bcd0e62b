// The catalogue of the judge.
#pragma once

#include "problem/messages.hpp"

namespace puli::judge::msg {

using namespace puli::msg;

inline constexpr Message accepted{"Accepted", "맞았습니다"};
inline constexpr Message wrong_answer{"Wrong answer", "틀렸습니다"};
inline constexpr Message time_limit{"Time limit", "시간 초과"};
inline constexpr Message memory_limit{"Memory limit", "메모리 초과"};
inline constexpr Message output_limit{"Output limit", "출력 초과"};
inline constexpr Message runtime_error{"Runtime error", "런타임 에러"};
inline constexpr Message compile_error{"Compile error", "컴파일 에러"};

// Why a run failed.
inline constexpr Message not_compiled{"the program does not compile", "컴파일되지 않습니다"};
inline constexpr Message no_main{
    "the file has no main function, and no function that the problem asks for",
    "파일에 main 함수도, 문제가 요구하는 함수도 없습니다"};
inline constexpr Message compiler_stopped{"the compiler ran out of time or memory",
                                          "컴파일러의 시간이나 메모리가 모자랐습니다"};
inline constexpr Message took_too_long{"took {0} s of CPU time; the limit is {1} s",
                                       "CPU 시간을 {0}초 썼습니다. 제한은 {1}초입니다"};
inline constexpr Message stopped_late{
    "stopped after {0} s of CPU time; the limit is {1} s",
    "CPU 시간 {0}초가 지나도 끝나지 않았습니다. 제한은 {1}초입니다"};
inline constexpr Message was_idle{
    "still not done after {0} s, with only {1} s of CPU time used: it sleeps or waits",
    "{0}초가 지나도 끝나지 않았는데 CPU 시간은 {1}초뿐입니다. 잠들었거나 무언가를 기다리고 "
    "있습니다"};
inline constexpr Message too_much_memory{"used {0} MB or more; the limit is {1} MB",
                                         "메모리를 {0} MB 이상 썼습니다. 제한은 {1} MB입니다"};
inline constexpr Message allocation_failed{
    "asked for more memory than it can have; the limit is {0} MB",
    "쓸 수 있는 것보다 많은 메모리를 요청했습니다. 제한은 {0} MB입니다"};
inline constexpr Message too_much_output{"printed more than {0} MB", "출력이 {0} MB를 넘습니다"};
inline constexpr Message exited_with{"exit code {0}", "종료 코드 {0}"};
inline constexpr Message ended_by_signal{"ended by the signal {0}", "시그널로 끝났습니다: {0}"};
inline constexpr Message bad_memory_access{"a bad memory access", "잘못된 메모리 접근"};
inline constexpr Message division_by_zero{"division by zero", "0으로 나누기"};
inline constexpr Message aborted{"a failed assertion or an uncaught exception",
                                 "assert 실패 또는 처리하지 않은 예외"};
inline constexpr Message returned_nothing{"the program ended before {0} returned",
                                          "{0} 함수가 값을 반환하기 전에 프로그램이 끝났습니다"};
inline constexpr Message returned_no_value{
    "{0} returned {1}: return the answer, since printing it does not count",
    "{0} 함수가 {1:을/를} 반환했습니다. 답은 출력하지 말고 return으로 돌려주세요"};
inline constexpr Message no_function{
    "the file has no function called {0}, and run as a program it prints nothing",
    "파일에 {0} 함수가 없고, 프로그램으로 실행해도 아무것도 출력하지 않습니다"};
inline constexpr Message thread_crashed{"a thread crashed: {0}", "스레드에서 예외가 났습니다: {0}"};
inline constexpr Message function_reads_a_file{
    "the program reads the file {0}, but the input comes as the function's arguments: remove that "
    "line",
    "프로그램이 {0} 파일을 읽습니다. 입력은 함수의 인자로 주어지니 그 줄을 지우세요"};
inline constexpr Message reads_a_file{
    "the program reads the file {0}, but the input comes on standard input: read that (or "
    "/dev/stdin) instead",
    "프로그램이 {0} 파일을 읽습니다. 입력은 표준 입력으로 주어지니 파일 대신 표준 "
    "입력(/dev/stdin)을 읽으세요"};
inline constexpr Message word_differs{"line {0}: expected {1}, got {2}",
                                      "{0}행: {1:이/가} 나와야 하는데 {2:이/가} 나왔습니다"};
inline constexpr Message output_ends_early{"the output ends where {0} should follow",
                                           "{0:이/가} 더 나와야 하는데 출력이 끝났습니다"};
inline constexpr Message spaces_differ{
    "line {0}: the words are right, but the blanks or line ends differ",
    "{0}행: 내용은 맞지만 공백이나 줄바꿈이 다릅니다"};
inline constexpr Message checker_rejects{"the checker rejects the output",
                                         "체커가 오답으로 판정했습니다"};

// The report.
inline constexpr Message passed_all{"{0} passed {2:test/tests} of {1}",
                                    "{0}, {1}의 테스트 {2}개를 모두 통과"};
inline constexpr Message failed_some{"{0} failed {2} of {3:test/tests} of {1}",
                                     "{0}, {1}의 테스트 {3}개 중 {2}개 실패"};
inline constexpr Message usage_against_limits{
    "Slowest {0} s of {1} s; largest {2} MB of {3} MB.",
    "최대 시간 {0}초 (제한 {1}초), 최대 메모리 {2} MB (제한 {3} MB)"};
inline constexpr Message also{"Also: {0}", "또 다른 실패: {0}"};
inline constexpr Message label_smallest_input{"Smallest input", "가장 작은 입력"};
inline constexpr Message label_unchecked_input{"Input (unchecked)", "입력 (검증 안 됨)"};
inline constexpr Message label_expected{"Expected", "정답"};
inline constexpr Message label_got{"Got", "내 답"};
inline constexpr Message label_reason{"Reason", "이유"};
inline constexpr Message label_mistake{"Mistake", "실수"};
inline constexpr Message label_origin{"Found by", "찾은 곳"};
inline constexpr Message label_remake{"Make it", "입력 생성"};
inline constexpr Message label_unshrunk{"Unshrunk", "줄이기 전"};
inline constexpr Message label_whole{"Whole text", "전체 내용"};
inline constexpr Message label_repeat{"Repeat", "다시 실행"};
inline constexpr Message nothing{"(nothing)", "(없음)"};
inline constexpr Message more_lines{"… {0} more lines", "… {0}줄 더 있음"};
inline constexpr Message save_hint{"add --save DIR or --json",
                                   "--save DIR이나 --json을 붙이면 볼 수 있습니다"};
inline constexpr Message unchecked_note{
    "This smaller input fails too, but may be illegal: a validator is missing, or is in a form "
    "that cannot be run.",
    "다음의 더 작은 입력에서도 틀리지만, 검증기가 없거나 실행할 수 없는 형식이라 조건에 맞는 "
    "입력인지는 알 수 없습니다."};
inline constexpr Message origin_stored{"a stored case", "저장된 테스트"};
inline constexpr Message origin_smallest{"one of the smallest inputs", "가장 작은 입력 중 하나"};
inline constexpr Message origin_shape{"the shape {0} at size {1}", "크기 {1}의 {0} 모양"};
inline constexpr Message origin_generator{"{0} with seed {1}", "{0}, 시드 {1}"};
inline constexpr Message origin_arguments{"{0} with the arguments {1}", "{0}, 인자 {1}"};
inline constexpr Message origin_no_input{"the empty input", "빈 입력"};

// Progress.
inline constexpr Message building{"building", "빌드 중"};
inline constexpr Message testing{"testing: {0} of {1}, {2} failed",
                                 "테스트 중: {1}개 중 {0}개, 실패 {2}개"};
inline constexpr Message testing_large{"timing a large test: {0}",
                                       "큰 테스트의 시간을 재는 중: {0}"};
inline constexpr Message repeating{"repeating a slow test: {0}",
                                   "느린 테스트를 다시 실행하는 중: {0}"};
inline constexpr Message shrinking{"shrinking: {0} bytes", "입력을 줄이는 중: {0}바이트"};
inline constexpr Message sanitizing{"looking for the line with sanitizers",
                                    "새니타이저로 문제가 된 줄을 찾는 중"};

// Usage and the machine.
inline constexpr Message kind_language{"language", "언어"};
inline constexpr Message unknown_extension{
    "{0}: the name does not tell the language; give --language ({1}) or --command",
    "{0}: 파일 이름으로 언어를 알 수 없습니다. --language({1})나 --command를 주세요"};
inline constexpr Message no_source_in_folder{"{0} is a folder with no source file in it",
                                             "{0}: 소스 파일이 없는 폴더입니다"};
inline constexpr Message bad_command{"--command is empty, or a quotation mark is not closed: {0}",
                                     "--command가 비었거나 따옴표가 닫히지 않았습니다: {0}"};
inline constexpr Message missing_tool{
    "{0} is not installed, and {1} needs it. On Debian or Ubuntu: sudo apt install {2}",
    "{1}에 필요한 {0:이/가} 설치되어 있지 않습니다. 데비안이나 우분투라면: sudo apt install {2}"};
inline constexpr Message no_such_program{"no such program, or it is not executable",
                                         "그런 프로그램이 없거나 실행 권한이 없음"};
inline constexpr Message cannot_start{"cannot start {0}: {1}", "{0}: 실행할 수 없습니다 ({1})"};
inline constexpr Message warden_lost{"the process that watches over the programs was killed",
                                     "프로그램을 감시하던 프로세스가 강제로 종료되었습니다"};
inline constexpr Message no_sandbox{"the sandbox cannot be set up, so nothing was run: {0}",
                                    "샌드박스를 만들 수 없어 아무것도 실행하지 않았습니다: {0}"};
inline constexpr Message no_own_tests{"--tests {0}: no NAME.in file is there",
                                      "--tests {0}: NAME.in 파일이 없습니다"};
inline constexpr Message own_test_out_of_bounds{
    "{0} is outside the contest's bounds, and is left out",
    "{0}: 원래 제한을 벗어나는 입력이라 건너뜁니다"};
inline constexpr Message own_answer_wrong{"{0} is not a right answer, so puli's is used: {1}",
                                          "{0}: 정답이 아니어서 puli의 답으로 채점합니다: {1}"};
inline constexpr Message cannot_export{
    "{0} lacks the validator and solution that a Kattis package needs",
    "{0}에는 Kattis 패키지에 필요한 검증기와 풀이가 없습니다"};
inline constexpr Message export_exists{
    "{0} exists already and is not an empty folder; nothing was written",
    "{0}: 이미 있고 빈 폴더가 아니어서 아무것도 쓰지 않았습니다"};

// Faults of a problem's files.
inline constexpr Message problem_fault{
    "the fault lies with the problem's folder or files, not with your program: {0}",
    "내 프로그램이 아니라 문제 폴더나 그 파일에 잘못이 있습니다: {0}"};
inline constexpr Message bad_yaml{"not valid YAML ({0})", "올바른 YAML이 아닙니다 ({0})"};
inline constexpr Message not_a_map{"{0} does not have the form that is expected",
                                   "{0}의 형식이 올바르지 않습니다"};
inline constexpr Message bad_value{"{0}: the value of {1} is not valid",
                                   "{0}: {1}의 값이 올바르지 않습니다"};
inline constexpr Message unknown_version{"{0}: the format version {1} is not supported",
                                         "{0}: 지원하지 않는 형식 버전입니다: {1}"};
inline constexpr Message unsupported_kind{"{0} is not supported", "{0:은/는} 지원하지 않습니다"};
inline constexpr Message bad_validator_flag{
    "the validator flag {0} is unknown, or lacks its number",
    "검증기 옵션 {0:을/를} 알 수 없거나 뒤따르는 수가 없습니다"};
inline constexpr Message no_tests_in_folder{"{0} holds no tests and no generator",
                                            "{0}에 테스트도 생성기도 없습니다"};
inline constexpr Message no_reference{"there is no reference solution (correct*)",
                                      "정답 프로그램(correct*)이 없습니다"};
inline constexpr Message no_answer{"{0} has no answer file", "{0}의 정답 파일이 없습니다"};
inline constexpr Message no_output_validator{
    "the output validator is missing, or in no supported language",
    "출력 검증기가 없거나 지원하지 않는 언어로 되어 있습니다"};
inline constexpr Message foreign_language{"{0} is in no supported language",
                                          "{0}의 언어는 지원하지 않습니다"};
inline constexpr Message checker_missing{
    "the problem has several right answers but no checker, so a right answer may be marked wrong",
    "정답이 여러 개인 문제인데 체커가 없어서 맞는 답도 틀렸다고 나올 수 있습니다"};
inline constexpr Message does_not_build{"{0} does not compile: {1}",
                                        "{0}: 컴파일되지 않습니다: {1}"};
inline constexpr Message testlib_missing{
    "testlib.h was not found; name its folder with --include DIR",
    "testlib.h를 찾지 못했습니다. --include DIR로 그 폴더를 알려 주세요"};
inline constexpr Message generator_failed{"the generator {0} failed", "생성기({0})가 실패했습니다"};
inline constexpr Message reference_failed{"the reference {0} failed on {1}",
                                          "정답 프로그램({0})이 입력({1})에서 실패했습니다"};
inline constexpr Message reference_rejected{
    "the test {1} rejects even the reference {0}: {2}",
    "정답 프로그램({0})마저 테스트({1})를 통과하지 못합니다: {2}"};
inline constexpr Message seed_ignored{
    "{0} printed the same input for every seed so far; the seed is its first argument",
    "{0}: 시드가 달라도 계속 같은 입력을 만듭니다. 시드는 첫 번째 인자로 주어집니다"};
inline constexpr Message illegal_input{"the input from {0} is illegal: {1}",
                                       "입력({0})이 조건에 맞지 않습니다: {1}"};
inline constexpr Message checker_failed{"the checker {0} failed: {1}",
                                        "체커({0})가 실패했습니다: {1}"};
inline constexpr Message checker_rejects_answer{
    "the checker {0} rejects the reference's own answer: {1}",
    "체커({0})가 정답 프로그램의 출력마저 틀렸다고 합니다: {1}"};

}  // namespace puli::judge::msg
