// The catalogue for building programs.
#pragma once

#include "judge/messages.hpp"
#include "platform/messages.hpp"

namespace puli::languages::msg {

using namespace judge::msg;
using namespace platform::msg;

inline constexpr Message kind_language{"language", "언어"};
inline constexpr Message unknown_extension{
    "{0}: the name does not tell the language; give --language ({1}) or --command",
    "{0}: 파일 이름으로 언어를 알 수 없습니다. --language({1})나 --command 옵션을 주세요"};
inline constexpr Message no_source_in_folder{"{0} is a folder with no source file in it",
                                             "{0}: 소스 파일이 없는 폴더입니다"};
inline constexpr Message empty_command{"--command is empty", "--command 옵션의 값이 비었습니다"};
inline constexpr Message open_quotation{"--command has a quotation mark that is not closed: {0}",
                                        "--command 옵션에 닫히지 않은 따옴표가 있습니다: {0}"};
inline constexpr Message no_such_program{"no such program", "그런 프로그램이 없음"};
inline constexpr Message not_executable{"it is not executable", "실행 권한이 없음"};

inline constexpr Message no_main{"the file has no main function", "파일에 main 함수가 없습니다"};
inline constexpr Message no_main_or_function{
    "the file has no main function, and no function {0} with the problem's parameters",
    "파일에 main 함수도, 문제와 매개변수가 같은 {0} 함수도 없습니다"};
inline constexpr Message function_not_found{
    "{0} was not judged: it has no function that takes what the examples give ({1})",
    "{0}에 입출력 예의 매개변수({1})를 받는 함수가 없어서 채점하지 못했습니다"};
inline constexpr Message functions_unsupported{
    "puli cannot call a function in {0}; write a main that reads the input and prints the answer",
    "{0} 함수는 puli가 직접 호출하지 못합니다. 입력을 읽고 답을 출력하는 main을 작성해 주세요"};
inline constexpr Message several_programs{
    "{0} holds several programs, such as {1} and {2}; name the one to judge",
    "{0} 폴더에 프로그램이 여러 개({1}, {2}) 있습니다. 채점할 파일을 적어 주세요"};
inline constexpr Message module_not_found{
    "puli takes only the modules in or below the source's folder. For others, give the folder "
    "above both as SOURCE.",
    "소스와 같은 폴더나 그 아래에 있는 모듈만 가져옵니다. 다른 곳의 모듈은 둘을 함께 담은 폴더를 "
    "SOURCE에 적으세요."};
inline constexpr Message imports_from_outside{
    "{0} was not judged: it needs a file from outside its own folder. Give a folder that holds "
    "both as SOURCE",
    "{0:을/를} 채점하지 못했습니다. 소스가 있는 폴더 밖의 파일을 불러옵니다. 둘을 함께 담은 폴더를 "
    "SOURCE에 적으세요"};
inline constexpr Message language_not_judged{
    "{0} is in {1}, which puli does not judge: submit it on the site. puli takes {2}",
    "{0:은/는} {1} 코드인데, puli는 이 언어를 채점하지 않습니다. 사이트에 제출해서 확인하세요. "
    "채점할 수 있는 언어: {2}"};
inline constexpr Message too_many_neighbours{
    "{0} was not judged: puli takes at most {1} of the files beside it. Put it in a folder with "
    "only those that it needs, and give that as SOURCE",
    "{0:을/를} 채점하지 못했습니다. 같은 폴더의 파일은 {1}개까지만 가져옵니다. 필요한 파일만 한 "
    "폴더에 모아 그 폴더를 SOURCE에 적으세요"};
inline constexpr Message name_the_folder{
    "If the program has several files, give their folder as SOURCE.",
    "프로그램이 여러 파일로 되어 있다면 SOURCE에 그 폴더를 적으세요."};
inline constexpr Message compiler_out_of_time{"compiling takes more than {0} s",
                                              "컴파일에 {0}초가 넘게 걸립니다"};
inline constexpr Message compiler_out_of_memory{"compiling takes more than {0} MB of memory",
                                                "컴파일에 메모리가 {0} MB 넘게 듭니다"};
inline constexpr Message compiler_failed{"the compiler {0} could not finish: {1}",
                                         "컴파일러({0})가 끝내지 못했습니다: {1}"};
inline constexpr Message ended_by_signal{"ended by the signal {0}", "시그널 {0} 때문에 끝났습니다"};
inline constexpr Message broken_toolchain{
    "{0} cannot start here: even a program that only prints 7 fails, so yours was not judged",
    "이 컴퓨터에서 {0:이/가} 동작하지 않습니다. 7만 출력하는 프로그램도 실패해서 채점하지 "
    "못했습니다"};

inline constexpr Message library_missing{
    "{0} is not installed here, though the sites have it, so the program was not judged.⟦ On "
    "Debian or Ubuntu: sudo apt install python3-{0}⟧",
    "채점 사이트에 있는 {0} 모듈이 이 컴퓨터에는 없어서 채점하지 못했습니다.⟦ 우분투나 "
    "데비안이라면: sudo apt install python3-{0}⟧"};

inline constexpr Message toolchain_too_old{
    "the {0} that is installed here is older than the sites', and may just lack {1}, so the "
    "program was not judged; install a newer one",
    "설치된 {0:이/가} 채점 사이트보다 오래된 버전이라 {1:을/를} 모르는 것일 수 있어서 채점하지 "
    "못했습니다. 새 버전을 설치해 주세요"};
inline constexpr Message feature_missing{
    "the program was not judged: it seems to be written for {0}, which puli does not provide. "
    "Submit it on the site, or rewrite that part",
    "{0:을/를} 쓰는 코드로 보이는데 puli에서는 쓸 수 없어서 채점하지 못했습니다. 사이트에 제출해서 "
    "확인하거나 그 부분을 바꿔 주세요"};
inline constexpr Message missing_tool{
    "{0} is not installed, and {1} needs it. ⟦On Debian or Ubuntu: sudo apt install {2}¦Install "
    "it, and try again.⟧",
    "{1}에 필요한 {0:이/가} 설치되어 있지 않습니다. ⟦우분투나 데비안이라면: sudo apt install "
    "{2}¦설치한 뒤에 다시 해 보세요.⟧"};

// Why a run failed.
inline constexpr Message took_too_long{"took {0} s of CPU time; the limit is {1} s",
                                       "CPU 시간을 {0}초 썼습니다. 제한은 {1}초입니다"};
inline constexpr Message stopped_late{
    "stopped after {0} s of CPU time; the limit is {1} s",
    "CPU 시간 {0}초가 지나도 끝나지 않았습니다. 제한은 {1}초입니다"};
inline constexpr Message was_idle{
    "still not done after {0} s, with only {1} s of CPU time used: it sleeps or waits",
    "{0}초가 지나도 끝나지 않았는데 CPU 시간은 {1}초뿐입니다. 계산하지 않고 기다리기만 합니다"};
inline constexpr Message too_much_memory{"used {0} MB or more; the limit is {1} MB",
                                         "메모리를 {0} MB 이상 썼습니다. 제한은 {1} MB입니다"};
inline constexpr Message allocation_failed{
    "asked for more memory than it can have; the limit is {0} MB",
    "쓸 수 있는 것보다 많은 메모리를 요청했습니다. 제한은 {0} MB입니다"};
inline constexpr Message exited_with{"exit code {0}", "종료 코드 {0}"};
inline constexpr Message bad_memory_access{"a bad memory access", "잘못된 메모리 접근"};
inline constexpr Message division_by_zero{"division by zero", "0으로 나누기"};
inline constexpr Message aborted{"the program aborted itself", "프로그램이 스스로 중단함"};
inline constexpr Message thread_crashed{"a thread crashed: {0}",
                                        "스레드에서 예외가 났습니다.\n{0}"};
inline constexpr Message returned_nothing{"the program ended before {0} returned",
                                          "{0} 함수가 값을 반환하기 전에 프로그램이 끝났습니다"};
inline constexpr Message ended_without_return{
    "{0} reached the end without return, and so gave {1}",
    "{0} 함수가 return 없이 끝나서 {1:을/를} 반환했습니다"};
inline constexpr Message returned_null{"{0} returned {1}", "{0} 함수가 {1:을/를} 반환했습니다"};
inline constexpr Message printed_in_place_of_return{
    "{0} returned {1}: return the answer, since printing it does not count",
    "{0} 함수가 {1:을/를} 반환했습니다. 답은 출력하지 말고 return으로 돌려주세요"};
inline constexpr Message returned_string{"{0} returned the string {1}, and the answer is a number",
                                         "{0} 함수가 수가 아니라 문자열 {1:을/를} 반환했습니다"};
inline constexpr Message no_function{
    "the file has no function called {0} with the problem's parameters, and run as a program it "
    "prints nothing",
    "파일에 문제와 매개변수가 같은 {0} 함수가 없고, 프로그램으로 실행해도 아무것도 출력하지 "
    "않습니다"};
inline constexpr Message output_file_empty{"the program wrote nothing to {0}",
                                           "프로그램이 {0} 파일에 아무것도 쓰지 않았습니다"};
inline constexpr Message function_reads_a_file{
    "the program reads the file {0}, but the input comes as the function's arguments: remove that "
    "line",
    "프로그램이 {0} 파일을 읽습니다. 입력은 함수의 인자로 주어지니 그 줄을 지우세요"};
inline constexpr Message reads_a_file{
    "the program reads the file {0}, but the input comes on standard input: read that (or "
    "/dev/stdin) instead",
    "프로그램이 {0} 파일을 읽습니다. 입력은 표준 입력으로 주어지니 파일 대신 표준 "
    "입력(/dev/stdin)을 읽으세요"};
inline constexpr Message writes_a_file{
    "the program writes the file {0}, but the answer must go to standard output",
    "프로그램이 {0} 파일에 씁니다. 답은 표준 출력으로 출력해야 합니다"};
inline constexpr Message write_refused{
    "The program tried to write to {0}, which puli refused, and so it could not be judged.",
    "프로그램이 {0}에 쓰려고 해서 puli가 막았고, 그래서 채점하지 못했습니다."};
inline constexpr Message network_refused{
    "The program tried to use the network, which puli refused, and so it could not be judged.",
    "프로그램이 네트워크를 쓰려고 해서 puli가 막았고, 그래서 채점하지 못했습니다."};
inline constexpr Message named_files_hint{
    "⟦If the contest wants these files, add {0}¦Here a program must use standard input and output⟧",
    "⟦파일 입출력을 쓰는 대회라면 {0} 옵션을 주세요¦여기서는 파일 대신 표준 입출력을 써야 합니다⟧"};
inline constexpr Message shell_limit_hit{
    "the program may have failed only for the shell's \"ulimit {0}\", so it was not judged; try in "
    "a shell without that limit",
    "셸의 \"ulimit {0}\" 한도 때문에 실패했을 수 있어서 채점하지 못했습니다. 이 한도가 없는 셸에서 "
    "다시 해 보세요"};
inline constexpr Message not_the_arguments{
    "the input must be the {1:argument/arguments} of {0} as JSON with commas between, such as: [1, "
    "2], \"a\"",
    "입력에는 {0}의 인자 {1}개를 쉼표로 이어서 JSON으로 적어야 합니다. 예: [1, 2], \"a\""};

// Where the site's verdict rests on more than the answers.
inline constexpr Message run_undecided{"The run on the input {0} could not be judged. {1}",
                                       "입력 {0}의 실행 결과를 판정하지 못했습니다. {1}"};
inline constexpr Message stack_is_full{
    "The site's stack holds only some ten thousand calls, or about 120,000 spread arguments. Use a "
    "loop.",
    "채점 사이트의 스택에는 재귀 호출이 만 번 남짓, 전개 구문의 인자는 12만 개쯤만 들어갑니다. "
    "반복문으로 바꿔 보세요."};
inline constexpr Message stack_just_over{
    "The answers are right, but one test needs a little more stack than the site is thought to "
    "give, so it may end in a runtime error there. Use a loop in place of the deep recursion or "
    "the spread.",
    "답은 모두 맞지만, 채점 사이트가 주는 것으로 알려진 스택보다 조금 더 쓰는 테스트가 있어서 "
    "런타임 에러가 날 수 있습니다. 깊은 재귀나 전개 구문을 반복문으로 바꿔 보세요."};
inline constexpr Message stack_nearly_full{
    "one test takes over half of the site's stack, so another version of the runtime may end in a "
    "runtime error",
    "채점 사이트의 스택을 절반 넘게 쓰는 테스트가 있어서, 버전에 따라 런타임 에러가 날 수 "
    "있습니다"};
inline constexpr Message returned_typed_array{
    "the function returns a typed array, which the site may not take for an array; Array.from "
    "makes one",
    "함수가 형식화 배열(TypedArray)을 반환합니다. 채점 사이트에서는 배열로 인정하지 않을 수 있으니 "
    "Array.from으로 바꿔 주세요"};
inline constexpr Message returned_no_array{
    "The items are right, but the function returns a Set or an iterator, which the site most "
    "likely "
    "refuses. Return an array, as in [...items].",
    "원소는 맞지만 함수가 배열이 아니라 Set이나 이터레이터를 반환해서, 채점 사이트에서는 틀릴 "
    "가능성이 큽니다. [...items]처럼 배열로 바꿔서 반환하세요."};
inline constexpr Message length_unchecked{
    "A C function returns no length, so only as many items were compared as the right answer has. "
    "Too many items would go unnoticed.",
    "C 함수는 배열의 길이를 반환하지 않아서 정답의 길이만큼만 비교했습니다. 원소가 더 많아도 알 수 "
    "없습니다."};
inline constexpr Message order_unchecked{
    "The site's clang evaluates the arguments on line {0} from left to right, and GCC may not. "
    "With "
    "clang installed, puli uses that.",
    "{0}번째 줄의 인자를 채점 사이트의 clang은 왼쪽부터 계산하지만 GCC는 다를 수 있습니다. clang을 "
    "설치하면 그것으로 채점합니다."};
inline constexpr Message order_decides{
    "the result depends on the compiler, so the program was not judged: it fails here, and passes "
    "that test where the arguments of calls such as that on line {0} are evaluated from left to "
    "right, as by the site's clang. Give each a variable of its own first, or install clang",
    "컴파일러에 따라 결과가 달라서 채점하지 못했습니다. 여기서는 틀리지만, 채점 사이트의 clang처럼 "
    "{0}번째 줄 등의 인자를 왼쪽부터 계산하면 같은 테스트를 통과합니다. 인자를 변수에 하나씩 먼저 "
    "담거나 clang을 설치하세요"};

inline constexpr Message reference_has_no_length{
    "{0} returns an array without its length, so it cannot give answers; use another language's",
    "{0:은/는} 길이 없이 배열만 반환해서 정답 프로그램으로 쓸 수 없습니다. 다른 언어의 풀이를 "
    "주세요"};
inline constexpr Message confinement_explained{
    "puli lets a program write only in its working folder, and reach no network. Use a file's bare "
    "name, ⟦remove that line, or allow it with --no-sandbox¦or remove that line⟧.",
    "puli는 프로그램이 작업 폴더 밖에 쓰거나 네트워크에 접속하지 못하게 막습니다. 경로 없이 파일 "
    "이름만 쓰거나 그 줄을 지우세요.⟦ 허용하려면 --no-sandbox 옵션을 주세요.⟧"};

}  // namespace puli::languages::msg
