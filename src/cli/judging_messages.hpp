// The catalogue of the commands judge, stress, format and export.
#pragma once

#include "cli/messages.hpp"

namespace puli::msg {

inline constexpr Message command_judge{"Test your program, and shrink the input that breaks it",
                                       "내 프로그램을 채점하고, 반례를 작게 줄여 보여 줍니다"};
inline constexpr Message argument_problem_or_folder{
    "a number, a title or a link; a saved README.md; or a folder: testcase-ac, Kattis, test files",
    "문제의 번호나 제목, 링크, 저장된 README.md, 또는 testcase-ac, Kattis, 테스트 파일의 폴더"};
inline constexpr Message option_problems{
    "a checkout of testcase-ac, or a folder of problem folders",
    "testcase-ac 저장소를 내려받은 폴더, 또는 문제 폴더를 모아 둔 폴더"};
inline constexpr Message option_most_size{
    "keep each size within N of its least, for a program that is slow on purpose",
    "입력의 크기를 최솟값보다 N 넘게 키우지 않습니다. 완전 탐색 풀이를 확인할 때 씁니다"};
inline constexpr Message argument_source{
    "your program: a file, whose name tells the language; a folder of files; or - for standard "
    "input, with --language",
    "내 프로그램의 파일이나 폴더. 언어는 파일 이름으로 알아냅니다. 표준 입력으로 주려면 -와 "
    "--language를 씁니다"};
inline constexpr Message option_diagnostics{
    "print only FILE:LINE: error: TEXT lines, as a compiler does",
    "컴파일러처럼 FILE:LINE: error: TEXT 형식의 줄만 출력합니다"};
inline constexpr Message option_count{"the number of random tests", "무작위 테스트의 수"};
inline constexpr Message option_time_limit{
    "CPU seconds a test, with no extra time for the language",
    "테스트 하나의 CPU 시간 제한(초). 언어별 추가 시간은 붙지 않습니다"};
inline constexpr Message option_memory_limit{
    "memory a test, with no extra for the language",
    "테스트 하나의 메모리 제한. 언어별 추가 메모리는 붙지 않습니다"};
inline constexpr Message option_tests{
    "run the tests in this folder first, with or without answers",
    "이 폴더의 테스트를 먼저 실행합니다. 정답 파일은 없어도 됩니다"};
inline constexpr Message option_samples{
    "run only the given tests: generate and shrink nothing",
    "주어진 테스트만 실행합니다. 입력을 만들거나 줄이지 않습니다"};
inline constexpr Message option_first{"stop at the first failure, and shrink it",
                                      "첫 반례에서 멈추고 그 반례를 줄입니다"};
inline constexpr Message option_strict{
    "compare line by line, forgiving only blanks at the ends of lines",
    "출력을 줄 단위로 비교합니다. 줄 끝의 공백만 봐줍니다"};
inline constexpr Message option_input_file{"the program reads its input from this file",
                                           "프로그램이 표준 입력 대신 읽는 파일"};
inline constexpr Message option_output_file{"the program writes its answer to this file",
                                            "프로그램이 표준 출력 대신 답을 쓰는 파일"};
inline constexpr Message option_save{
    "save the failing inputs as oj tests; overwrites nothing",
    "반례를 oj 테스트로 저장합니다. 기존 파일은 덮어쓰지 않습니다"};
inline constexpr Message option_report_page{"also write the report as a web page",
                                            "결과를 웹 페이지로도 저장합니다"};
inline constexpr Message option_sandbox{
    "hide your files and environment too, for other people's code; review does so anyway",
    "남의 코드를 실행할 때 내 파일과 환경 변수까지 숨깁니다. review는 기본으로 이렇게 합니다"};
inline constexpr Message option_no_sandbox{
    "let programs write anywhere and use the network",
    "프로그램을 격리하지 않습니다. 어디에나 쓰고 네트워크에도 접속할 수 있게 됩니다"};
inline constexpr Message sandbox_options_clash{"give either --sandbox or --no-sandbox",
                                               "--sandbox와 --no-sandbox 중 하나만 주세요"};
inline constexpr Message runs_unconfined{
    "this system cannot confine programs, so they run with all your rights. {0}",
    "이 시스템에서는 프로그램을 격리할 수 없어서 내 권한 그대로 실행합니다. {0}"};
inline constexpr Message option_site{"whose rules apply, where not those of the problem's own site",
                                     "문제가 있는 사이트 대신 이 사이트의 규칙으로 채점"};
inline constexpr Message option_language{"the language, where the file's name does not tell it",
                                         "파일 이름과 다른 언어를 쓸 때 그 언어"};
inline constexpr Message option_command{
    "run this command as the program; {{}} stands for SOURCE",
    "이 명령을 프로그램으로 실행합니다. {{}} 자리에는 SOURCE가 들어갑니다"};
inline constexpr Message option_include{"a folder of headers, such as testlib.h",
                                        "testlib.h 같은 헤더가 있는 폴더"};
inline constexpr Message needs_source{
    "SOURCE is missing: name your program's file, or give --command",
    "SOURCE 인자가 빠졌습니다. 프로그램 파일을 적거나 --command 옵션을 주세요"};
inline constexpr Message saved_test{"saved {0}", "저장했습니다: {0}"};

inline constexpr Message command_run{"run a program once, on an input of your own",
                                     "직접 넣은 입력으로 프로그램을 한 번 실행합니다"};
inline constexpr Message command_serve{"open the workbench in a browser",
                                       "브라우저에서 작업대를 엽니다"};
inline constexpr Message option_input{"the input; without it, standard input",
                                      "입력 파일 (없으면 표준 입력)"};
inline constexpr Message option_watch{"again on every save, the last counterexample first",
                                      "저장할 때마다 지난번 반례부터 다시 실행합니다"};
inline constexpr Message option_port{"listen on this port; 0 takes a free one",
                                     "사용할 포트 (0이면 빈 포트)"};
inline constexpr Message option_no_open{"print the address, and open no browser",
                                        "주소만 출력하고 브라우저는 열지 않습니다"};
inline constexpr Message watching{"Waiting for the next save. Ctrl-C ends.",
                                  "다음 저장을 기다립니다. 끝내려면 Ctrl-C를 누르세요."};
inline constexpr Message watch_needs_input{"--watch needs the input in a file: add --input FILE",
                                           "--watch를 쓰려면 --input FILE로 입력 파일을 주세요"};
inline constexpr Message options_clash{"{0} and {1} cannot be given together",
                                       "{0} 옵션과 {1} 옵션은 함께 쓸 수 없습니다"};
inline constexpr Message piped_needs_language{
    "a source on standard input needs --language, with one of: {0}",
    "소스를 표준 입력으로 줄 때는 --language로 언어를 알려 주세요: {0}"};
inline constexpr Message option_needs_source_file{
    "{0} needs the source in a file, and not on standard input",
    "{0} 옵션을 쓰려면 소스를 표준 입력이 아닌 파일로 주세요"};
inline constexpr Message piped_needs_input{
    "the source is on standard input, so the input must be in a file: add --input FILE",
    "소스를 표준 입력으로 주었으니 입력은 --input FILE로 주세요"};
inline constexpr Message piped_is_empty{"there is no source on standard input",
                                        "표준 입력으로 들어온 소스가 없습니다"};
inline constexpr Message typed_line_is_cut{
    "the terminal has cut off a very long line of the source: give it as a file",
    "소스에 아주 긴 줄이 있어서 터미널이 잘랐습니다. 파일로 주세요"};
inline constexpr Message type_the_source{"Paste the source, and end it with Enter and Ctrl-D.",
                                         "소스를 붙여 넣고 Enter와 Ctrl-D로 끝내세요."};
inline constexpr Message type_the_input{"Type the input, and end it with Ctrl-D.",
                                        "입력을 적고 Ctrl-D로 끝내세요."};
inline constexpr Message open_it_yourself{"Open that address in a browser.",
                                          "위 주소를 브라우저에서 여세요."};
inline constexpr Message serving{"The workbench runs until Ctrl-C.",
                                 "작업대는 Ctrl-C를 누를 때까지 열려 있습니다."};
inline constexpr Message command_why{"find the line that makes a program fail",
                                     "프로그램이 틀리는 줄과 이유를 찾습니다"};
inline constexpr Message option_patch{"print only the fix, as a unified diff",
                                      "고칠 내용만 unified diff로 출력합니다"};
inline constexpr Message option_why_seconds{"end the search after S seconds (60)",
                                            "S초가 지나면 찾기를 멈춥니다 (기본 60)"};
inline constexpr Message no_patch{"There is no fix to print.", "출력할 수정 내용이 없습니다."};
inline constexpr Message no_patch_for_file{
    "A fix was found, but a diff needs one file, saved as UTF-8. Leave out --patch to see it.",
    "고칠 곳은 찾았지만 diff는 UTF-8로 저장한 파일 하나에만 만들 수 있습니다. --patch를 빼면 볼 수 "
    "있습니다."};
inline constexpr Message command_stress{"Judge with your own files, and no problem folder",
                                        "직접 만든 테스트, 생성기, 정답 프로그램으로 채점합니다"};
inline constexpr Message option_gen{"prints an input; its first argument is the seed",
                                    "입력을 출력하는 생성기. 첫 번째 인자로 시드를 받습니다"};
inline constexpr Message option_reference{"a solution to trust, which may be slow; may be repeated",
                                          "정답 프로그램. 느려도 되고 여러 개 주어도 됩니다"};
inline constexpr Message option_validator{
    "exits with 0 for a legal input; makes shrinking certain",
    "조건에 맞는 입력이면 0으로 끝나는 검증기. 줄인 입력을 믿을 수 있게 됩니다"};
inline constexpr Message option_checker{
    "called with input, output and answer; 0 accepts, 1 rejects",
    "입력, 출력, 정답 파일을 받아 맞으면 0, 틀리면 1로 끝나는 체커"};
inline constexpr Message option_float_tolerance{
    "accept numbers within this absolute or relative error",
    "절대 또는 상대 오차가 이 값 이내인 수는 맞은 것으로 봅니다"};

inline constexpr Message command_review{"Judge every solution in a repository, in one table",
                                        "저장소의 모든 풀이를 채점해 표 하나로 보여 줍니다"};
inline constexpr Message argument_paths{"files, or folders of solutions; may be repeated",
                                        "풀이 파일이나 풀이가 든 폴더. 여러 개 적어도 됩니다"};
inline constexpr Message option_problem{"the problem that they all solve",
                                        "모두 같은 문제의 풀이일 때 그 문제"};
inline constexpr Message no_solutions{"{0}: no solution is there", "{0}: 풀이 파일이 없습니다"};

inline constexpr Message command_export{"Write a problem's tests for another judge",
                                        "다른 채점기에서 쓸 수 있게 문제의 테스트를 내보냅니다"};
inline constexpr Message argument_export_folder{"a new or empty folder", "새 폴더나 빈 폴더"};
inline constexpr Message option_format{"an oj test folder, or a Kattis problem package",
                                       "oj 테스트 폴더 또는 Kattis 문제 패키지"};
inline constexpr Message exported{"Wrote {0:test/tests} to {1}", "{1}에 테스트 {0}개를 썼습니다"};
inline constexpr Message use_checker{
    "Several outputs are right: build {0} and give it to \"oj test\" as --judge-command.",
    "정답이 여러 개인 문제입니다. {0:을/를} 빌드해서 \"oj test\"의 --judge-command로 주세요."};

inline constexpr Message command_format{"Print the input's format, as a puli.yaml to keep and edit",
                                        "입력 형식을 고쳐 쓸 수 있는 puli.yaml로 출력합니다"};
inline constexpr Message option_input_format{"a puli.yaml with the input's layout and bounds",
                                             "입력의 구성과 제한을 적은 puli.yaml"};
inline constexpr Message option_format_samples{"samples to guess the format from",
                                               "입력 형식을 추측할 예제가 든 폴더"};
inline constexpr Message validator_not_described{
    "tests come from {0} itself, but no puli.yaml was found that describes them",
    "테스트는 {0:으로/로} 직접 만들지만, 그 형식을 puli.yaml로 적지는 못했습니다"};
inline constexpr Message shape_not_made{"no legal input of the shape {0} was found",
                                        "조건에 맞는 {0} 모양의 입력을 찾지 못했습니다"};

inline constexpr Message needs_problem_or_format{
    "PROBLEM is missing: name a problem or a folder, or give --format FILE or --tests DIR",
    "PROBLEM 인자가 빠졌습니다. 문제나 폴더를 적거나 --format FILE 또는 --tests DIR 옵션을 주세요"};

}  // namespace puli::msg
