// The catalogue for the places that problems come from.
#pragma once

#include "languages/messages.hpp"
#include "solvers/kit/messages.hpp"

namespace puli::problems::msg {

using namespace languages::msg;

// Where a test comes from.
inline constexpr Message group_solved{"{0} · solved and explained", "{0} · 풀이 제공"};
inline constexpr Message part_of_answer{"part of the right answer", "정답에 쓰인 칸"};
inline constexpr Message edge_of_answer{"part of the right answer", "정답에 쓰인 간선"};
inline constexpr Message legend_on_path{"on the right answer's path", "정답 경로"};
inline constexpr Message legend_start{"start", "출발"};
inline constexpr Message legend_goal{"goal", "목적지"};
inline constexpr Message legend_end{"end", "도착"};
inline constexpr Message legend_cells{"{0:cell/cells}", "{0}칸"};
inline constexpr Message legend_value{"a cell's value", "칸의 값"};
inline constexpr Message legend_weight{"an edge's value", "간선의 값"};
inline constexpr Message legend_children{"L: left child, R: right child",
                                         "L: 왼쪽 자식, R: 오른쪽 자식"};
inline constexpr Message lone_nodes_left_out{"Not drawn: {0:node/nodes} without any edge.",
                                             "간선이 없는 정점 {0}개는 그리지 않았습니다."};
inline constexpr Message not_a_right_answer{
    "This problem has several right answers, and this is none of them.",
    "정답이 여러 개인 문제이지만, 이 값은 그중 어느 것도 아닙니다."};
inline constexpr Message picture_of_input{"The input, drawn", "그림으로 본 입력"};
inline constexpr Message picture_of{"{0}, drawn", "그림으로 본 {0}"};
inline constexpr Message origin_stored{"a stored case", "저장된 테스트"};
inline constexpr Message origin_smallest{"one of the smallest inputs", "가장 작은 입력 중 하나"};
inline constexpr Message origin_shape{"the shape {0} at size {1}", "크기 {1}의 {0} 모양"};
inline constexpr Message origin_generator{"{0} with seed {1}", "{0}, 시드 {1}"};
inline constexpr Message origin_arguments{"{0} with the arguments {1}", "{0}, 인자 {1}"};
inline constexpr Message origin_no_input{"the empty input", "빈 입력"};
inline constexpr Message origin_cph{"cph's test {0}", "cph의 {0}번 테스트"};

// The options.
inline constexpr Message needs_tests{
    "nothing describes the input: ⟦give samples with --tests DIR, or --format FILE, or --gen "
    "G¦give a statement or samples⟧",
    "입력에 대한 정보가 없습니다. ⟦--tests DIR로 예제를 주거나 --format FILE 또는 --gen G 옵션을 "
    "주세요¦문제 설명이나 예제를 넣어 주세요⟧"};
inline constexpr Message needs_reference{
    "⟦--reference R¦a reference⟧ is missing: generated tests need a solution to trust",
    "⟦--reference R 옵션이 빠졌습니다¦정답 코드가 없습니다⟧. 생성한 테스트에는 정답을 알려 줄 "
    "프로그램이 필요합니다"};
inline constexpr Message generator_prints_no_arguments{
    "the solution is a function, so the generator must print its arguments as JSON with commas "
    "between, such as: [1, 2], \"a\". It printed: {0}",
    "풀이가 함수이므로 생성기는 인자를 쉼표로 이어서 JSON으로 출력해야 합니다. 예: [1, 2], \"a\". "
    "생성기의 출력: {0}"};
inline constexpr Message reference_unused{
    "puli solves {0} itself, so ⟦--reference¦your reference⟧ is not used",
    "{0} 문제는 puli가 직접 풀므로 ⟦--reference 옵션은¦넣어 둔 정답 코드는⟧ 쓰지 않습니다"};
inline constexpr Message comparison_unused{
    "a checker judges the outputs, so ⟦--float-tolerance and --strict change¦the tolerance "
    "changes⟧ nothing",
    "체커가 출력을 채점하므로 ⟦--float-tolerance와 --strict 옵션은¦허용 오차는⟧ 효과가 없습니다"};
inline constexpr Message tolerance_meaningless{
    "⟦--float-tolerance¦a tolerance of⟧ {0} would let 0 pass for any answer. A small error is "
    "written like 1e-6",
    "⟦--float-tolerance {0} 옵션으로는¦허용 오차가 {0}이면⟧ 0만 출력해도 모두 맞게 됩니다. 작은 "
    "오차는 1e-6처럼 적습니다"};
inline constexpr Message tolerance_wide{
    "⟦--float-tolerance¦the tolerance⟧ lets numbers pass that are {0}% off",
    "⟦--float-tolerance 옵션의 값이¦허용 오차가⟧ 커서 {0}%나 다른 수도 맞은 것으로 봅니다"};
inline constexpr Message bad_file_name{
    "--input-file and --output-file take a name within the working folder, not {0}",
    "--input-file과 --output-file 옵션에는 작업 폴더 안의 파일 이름을 주세요: {0}"};
inline constexpr Message no_own_tests{
    "--tests {0}: no test is there, such as 1.in or input1.txt",
    "--tests {0}: 1.in이나 input1.txt 같은 테스트 파일이 없습니다"};
inline constexpr Message own_test_out_of_bounds{
    "{0} is outside the contest's bounds, and is left out.",
    "{0:은/는} 원래 제한을 벗어나는 입력이라 건너뛰었습니다."};
inline constexpr Message own_answer_wrong{
    "the answer of {0} is not right, so puli's is used: {1}",
    "{0}의 정답 파일이 틀려서 puli의 답으로 채점합니다.\n{1}"};
inline constexpr Message out_of_bounds{"it is outside the contest's bounds",
                                       "원래 제한을 벗어납니다"};
inline constexpr Message not_exact_format{"it is not one case in the contest's exact format",
                                          "대회의 입력 형식과 정확히 같지 않습니다"};
inline constexpr Message cannot_export{
    "{0} lacks the validator and solution that a Kattis package needs",
    "{0}에는 Kattis 패키지에 필요한 검증기와 풀이가 없습니다"};
inline constexpr Message export_exists{
    "{0} exists already and is not an empty folder; nothing was written",
    "{0}: 이미 있고 빈 폴더가 아니어서 아무것도 쓰지 않았습니다"};

// Files that are not used.
inline constexpr Message files_unpaired{"No input was found for {0}.",
                                        "짝이 되는 입력 파일을 찾지 못했습니다 ({0})."};
inline constexpr Message tests_foreign{
    "These seem to be another problem's: {0}.⟦ --tests DIR runs a folder's tests.⟧",
    "다른 문제의 것으로 보이는 테스트({0})는 건너뛰었습니다.⟦ 실행하려면 --tests DIR 옵션을 "
    "주세요.⟧"};
inline constexpr Message files_scratch{
    "{0} is taken for a scratch file; a number in its name makes it a test.",
    "임시 파일로 보이는 입력({0})은 건너뛰었습니다. 이름에 번호를 붙이면 테스트로 봅니다."};
inline constexpr Message generator_not_run{
    "The generator {0} is in no supported language.",
    "생성기({0})는 지원하지 않는 언어로 되어 있어 쓰지 않았습니다."};
inline constexpr Message cph_for_others{"cph has tests for other files, but none for {0}.",
                                        "cph에 {0}의 테스트는 없고 다른 파일의 것만 있습니다."};
inline constexpr Message cph_for_another{"the tests that cph keeps for {0} are used",
                                         "cph가 {0}에 쓰려고 저장한 테스트로 채점합니다"};
inline constexpr Message too_many_files{
    "{0} holds more than {1} files; name the folder of the tests itself",
    "{0}: 파일이 {1}개가 넘습니다. 테스트가 든 폴더를 바로 적어 주세요"};

// Faults of a problem's files.
inline constexpr Message bad_yaml{"not valid YAML; check the indentation ({0})",
                                  "올바른 YAML이 아닙니다. 들여쓰기를 확인하세요 ({0})"};
inline constexpr Message not_a_format_key{
    "{0} is no setting. If it is a rule, indent it like the others. The settings are: {1}",
    "{0:은/는} 설정 이름이 아닙니다. 조건이라면 다른 줄처럼 들여 써 주세요. 쓸 수 있는 설정: {1}"};
inline constexpr Message bad_cph{"{0} is not as cph writes it: {1}",
                                 "{0}: cph가 저장하는 형식이 아닙니다.\n{1}"};
inline constexpr Message not_a_map{"{0} does not have the form that is expected",
                                   "{0}의 형식이 올바르지 않습니다"};
inline constexpr Message bad_value{"{0}: the value of {1} is not valid",
                                   "{0}: {1}의 값이 올바르지 않습니다"};
inline constexpr Message unknown_version{"{0}: the format version {1} is not supported",
                                         "{0}: 형식 버전 {1:은/는} 지원하지 않습니다"};
inline constexpr Message unsupported_kind{"{0} is not supported", "{0:은/는} 지원하지 않습니다"};
inline constexpr Message unknown_validator_flag{"the validator flag {0} is unknown",
                                                "검증기 옵션 {0:을/를} 알 수 없습니다"};
inline constexpr Message flag_lacks_number{"the validator flag {0} lacks its number",
                                           "검증기 옵션 {0} 뒤에 수가 없습니다"};
inline constexpr Message saved_source_gone{
    "the tests in {0} were saved from a run with {1}, which is gone; mend the path in its "
    "puli.yaml, or delete that file to compare the outputs as text",
    "{0}의 테스트를 저장할 때 쓴 {1:이/가} 없습니다. puli.yaml의 경로를 고치거나, 출력을 글자 "
    "그대로 비교하려면 그 파일을 지우세요"};
inline constexpr Message no_tests_in_folder{
    "{0} holds no tests and no generator⟦; give --tests DIR or --gen G⟧.",
    "{0}에 테스트도 생성기도 없습니다.⟦ --tests DIR이나 --gen G 옵션을 주세요.⟧"};
inline constexpr Message no_reference{
    "there is no reference solution (correct*). Give one ⟦with --reference FILE, or run only the "
    "given tests with --samples¦in the settings⟧",
    "정답 프로그램(correct*)이 없습니다. ⟦--reference FILE 옵션으로 주거나, --samples 옵션으로 "
    "주어진 테스트만 실행하세요¦설정에 정답 코드를 넣어 주세요⟧"};
inline constexpr Message no_answer{"{0} has no answer file", "{0}의 정답 파일이 없습니다"};
inline constexpr Message no_output_validator{"the output validator is missing",
                                             "출력 검증기가 없습니다"};
inline constexpr Message foreign_language{"{0} is in no supported language",
                                          "{0}의 언어는 지원하지 않습니다"};
inline constexpr Message checker_missing{
    "the problem has several right answers but no checker, so a right answer may be marked wrong",
    "정답이 여러 개인 문제인데 체커가 없어서 맞는 답도 틀렸다고 나올 수 있습니다"};
inline constexpr Message does_not_build{"{0} does not compile: {1}",
                                        "{0:이/가} 컴파일되지 않습니다.\n{1}"};
inline constexpr Message testlib_missing{
    "testlib.h was not found⟦; name its folder with --include DIR⟧",
    "testlib.h를 찾지 못했습니다.⟦ --include DIR 옵션으로 그 폴더를 알려 주세요⟧"};
inline constexpr Message generator_failed{"the generator {0} failed: {1}",
                                          "생성기({0})가 실패했습니다.\n{1}"};
inline constexpr Message generator_silent{
    "the generator {0} printed nothing for every seed; it must print the input on standard output",
    "생성기({0})가 어느 시드에서도 아무것도 출력하지 않았습니다. 입력을 표준 출력으로 출력해야 "
    "합니다"};
inline constexpr Message validator_says{"{0}: {1}", "검증기({0})의 메시지는 다음과 같습니다.\n{1}"};
inline constexpr Message checker_rejects{"the checker rejects the output",
                                         "체커가 오답으로 판정했습니다"};
inline constexpr Message checker_failed{"the checker {0} failed: {1}",
                                        "체커({0})가 실패했습니다.\n{1}"};
inline constexpr Message checker_rejects_answer{
    "the checker {0} rejects the reference's own answer: {1}",
    "체커({0})가 정답마저 틀렸다고 합니다.\n{1}"};

// Formats.
inline constexpr Message origin_format{"the shape {0} of {1}", "{1}의 조건대로 만든 {0} 입력"};
inline constexpr Message origin_guess{"the shape {0} of the guessed format",
                                      "추측한 형식으로 만든 {0} 입력"};
inline constexpr Message not_run_backwards{
    "No input could be made from {0} ({1}), so its bounds were not tried.",
    "{0:으로/로} 입력을 만들지 못해서({1}) 최대 크기는 확인하지 않았습니다."};
inline constexpr Message format_cannot_be_met{"no input was found that meets {0}: {1}",
                                              "{0}의 조건에 맞는 입력을 찾지 못했습니다. {1}"};
inline constexpr Message format_too_large_to_make{
    "even the smallest input of {0} has over {1} values, and puli makes none so large; lower its "
    "least sizes",
    "{0}에서는 가장 작은 입력도 값이 {1}개를 넘어서 만들 수 없습니다. 크기의 최솟값을 낮추세요"};
inline constexpr Message format_not_guessed{
    "No format was found that fits every sample; write one⟦, and give it with --format FILE¦ into "
    "the input format⟧.",
    "모든 예제에 맞는 입력 형식을 찾지 못했습니다. ⟦직접 적어서 --format FILE 옵션으로 "
    "주세요.¦입력 형식에 직접 적어 주세요.⟧"};
inline constexpr Message no_format{
    "{0} has no ⟦puli.yaml¦input format⟧, testlib validator or samples to go by",
    "{0}에는 ⟦puli.yaml¦입력 형식⟧도, testlib 검증기도, 예제도 없습니다"};
inline constexpr Message bounds_unknown{
    "Nothing beyond the samples' sizes was tried. For overflows and time-outs, type the real "
    "bounds into ⟦the file that \"puli format\" prints, and give it with --format.¦the input "
    "format.⟧",
    "예제보다 큰 입력은 확인하지 않았습니다. 오버플로와 시간 초과까지 보려면 ⟦\"puli format\"이 "
    "출력한 파일에 문제의 제한을 적어서 --format 옵션으로 주세요.¦입력 형식에 문제의 제한을 적어 "
    "주세요.⟧"};
inline constexpr Message edit_the_guess{
    "Type in the statement's bounds, and delete the rules that it does not have.",
    "문제에 적힌 제한으로 고치고, 문제에 없는 조건은 지우세요."};
inline constexpr Message guess_mark{"guessed", "추측"};
inline constexpr Message rules_still_guessed{
    "Inputs that break these rules were not tried, and they are still marked as guesses: {0}. "
    "Delete each that the statement does not have, or else its mark.",
    "아직 추측 표시가 남은 조건이 있고, 이 조건에 어긋나는 입력은 확인하지 않았습니다: {0}. 문제에 "
    "없는 조건이면 그 줄을, 있는 조건이면 표시만 지우세요."};
inline constexpr Message guessed_from_validator{
    "Tests come from {0} itself. This is a guess from inputs that it made.",
    "테스트는 {0:으로/로} 직접 만듭니다. 아래는 그렇게 만든 입력에서 추측한 형식입니다."};
inline constexpr Message checker_not_exported{
    "{0} has a checker, which a Kattis package cannot call; export it with --format oj",
    "{0}의 체커는 Kattis 패키지에서 쓸 수 없습니다. --format oj로 내보내세요"};
inline constexpr Message export_needs_reference{
    "{0} has no reference to give the answers; name one with --reference FILE",
    "{0}에는 정답 프로그램이 없습니다. --reference FILE 옵션으로 주세요"};

inline constexpr Message large_left_out{"The large tests were not run (--size).",
                                        "큰 테스트는 실행하지 않았습니다 (--size)."};

// The catalogue, and saved pages.
inline constexpr Message origin_example{"example {0}", "입출력 예 {0}"};
inline constexpr Message breaks_statement{"it breaks a rule of the statement",
                                          "문제의 제한사항에 어긋납니다"};
inline constexpr Message has_further_rules{
    "The statement has further rules, which puli keeps too and this file cannot say.",
    "문제에는 이 파일에 적을 수 없는 조건이 더 있고, puli는 그 조건도 지킵니다."};
inline constexpr Message examples_out_of_bounds{
    "{0:example of the page is/examples of the page are} outside the statement's own bounds, or "
    "could not be read.",
    "입출력 예 {0}개는 문제의 제한사항을 벗어나거나 읽을 수 없어서 건너뛰었습니다."};
inline constexpr Message examples_misprinted{
    "{0:example of the page has/examples of the page have} another answer than the statement's "
    "rules give.",
    "입출력 예 {0}개는 적힌 답이 문제 설명대로 구한 답과 달라서 건너뛰었습니다."};
inline constexpr Message no_examples_in{
    "{0} has no example that puli can read; ⟦put some in a folder, and give it with --tests "
    "DIR¦paste it with its table of examples, or type in samples⟧",
    "{0}에서 입출력 예를 읽지 못했습니다. ⟦예제를 폴더에 넣고 --tests DIR 옵션으로 주세요¦입출력 "
    "예 표까지 붙여 넣거나 예제를 직접 적어 주세요⟧"};
inline constexpr Message not_a_saved_page{
    "{0} ⟦is not the page of one problem, as BaekjoonHub or LeetHub save it, nor a statement "
    "pasted with its table of examples¦has no examples that puli can read. Paste it with its table "
    "of examples, or empty that box and type in samples⟧",
    "⟦{0:은/는} 백준허브나 LeetHub가 저장한 문제 페이지도, 입출력 예 표까지 복사해 붙인 문제 "
    "설명도 아닙니다¦{0}에서 입출력 예를 찾지 못했습니다. 입출력 예 표까지 복사해 붙이거나, 그 "
    "칸을 비우고 예제를 직접 적어 주세요⟧"};
inline constexpr Message answer_may_be_right{
    "on {0} the function returns {1}, and the known answer is {2}. The problem has several right "
    "answers, so ⟦only a --checker can¦puli cannot⟧ tell whether that is one",
    "입력 {0}에서 {1:을/를} 반환했고 알려진 정답은 {2}입니다. 정답이 여러 개인 문제라서 ⟦--checker "
    "옵션 없이는¦이것만으로는⟧ 채점할 수 없습니다"};
inline constexpr Message only_examples{
    "Only the examples were run. For counterexamples, give a solution that was accepted, in any "
    "language, ⟦with --reference FILE¦as the reference⟧.",
    "입출력 예만 실행했습니다. 반례를 찾으려면 통과한 풀이를 ⟦--reference FILE 옵션으로 "
    "주세요¦정답 코드로 넣어 주세요⟧. 언어는 달라도 됩니다."};
inline constexpr Message bounds_guessed{
    "The legal inputs are a guess. To correct it, edit ⟦the file that \"puli format\" prints, and "
    "give it with --format.¦the input format.⟧",
    "입력 조건은 추측한 것입니다. ⟦고치려면 \"puli format\"이 출력한 파일을 수정해서 --format "
    "옵션으로 주세요.¦문제와 다르면 입력 형식을 고쳐 주세요.⟧"};
inline constexpr Message line_not_understood{"Not understood: {0}", "읽지 못한 조건: {0}"};

// Reviews.
inline constexpr Message the_other_solutions{"the other solutions", "다른 풀이"};
inline constexpr Message only_peers{
    "The problem has no reference, so the answers were only compared with those of: {0}",
    "정답 프로그램이 없어서 다른 풀이의 답과 비교만 했습니다: {0}"};
inline constexpr Message too_many_solutions{
    "a review takes at most {0} files; name a smaller folder",
    "한 번에 {0}개까지만 채점합니다. 더 작은 폴더를 적어 주세요"};

// Finding the problem.
inline constexpr Message problem_taken{"the problem is taken to be {0}, by {1}",
                                       "{1:을/를} 보고 {0} 문제로 채점합니다"};
inline constexpr Message found_by_link{"the link in the source", "소스에 적힌 링크"};
inline constexpr Message found_by_page{"the saved page beside the source",
                                       "같은 폴더에 저장된 문제 페이지"};
inline constexpr Message found_by_name{"the file's name", "파일 이름"};
inline constexpr Message found_by_folder_name{"the folder's name", "폴더 이름"};
inline constexpr Message found_by_tests{"the tests beside the source", "같은 폴더의 테스트"};
inline constexpr Message text_names_no_problem{
    "the source does not say which problem it solves: give PROBLEM, such as 42885, before it",
    "소스만으로는 어떤 문제인지 알 수 없습니다. 42885처럼 문제를 소스 앞에 적어 주세요"};
inline constexpr Message problem_not_found{
    "nothing shows which problem {0} solves. Name it, as in \"puli judge 42885 {0}\", or give "
    "samples with --tests DIR, or --format FILE, or --gen G",
    "{0:이/가} 어느 문제의 풀이인지 알 수 없습니다. \"puli judge 42885 {0}\"처럼 문제를 적거나 "
    "--tests DIR, --format FILE, --gen G 중 하나를 주세요"};
inline constexpr Message title_is_ambiguous{
    "several problems are called {0}. Give its number: {1}",
    "제목이 {0}인 문제가 여러 개입니다. 번호로 적어 주세요: {1}"};
inline constexpr Message not_in_catalogue{
    "puli's catalogue has no Programmers problem with that number.",
    "이 번호의 프로그래머스 문제는 puli의 카탈로그에 없습니다."};
inline constexpr Message entry_wants_function{
    "The Programmers problem {0} asks for a function called solution, and the file has none.",
    "프로그래머스 {0}번은 solution 함수를 작성하는 문제인데, 파일에 그 함수가 없습니다."};
inline constexpr Message no_leetcode_problems{
    "puli carries no LeetCode problem, and opens no link. Name the README.md that LeetHub saved, "
    "and an accepted solution with --reference FILE.",
    "puli에는 LeetCode 문제가 들어 있지 않고, 링크를 열어 보지도 않습니다. LeetHub가 저장한 "
    "README.md를 적고, 통과한 풀이를 --reference FILE 옵션으로 주세요."};
inline constexpr Message problem_of_other_site{
    "this is a problem of {0}, whose numbers are not Baekjoon's, and puli has none of its tests. "
    "Put "
    "the samples in a folder: puli stress SOURCE --tests DIR --reference FILE",
    "{0}의 문제입니다. 백준과는 번호가 다르고, puli에는 이 사이트의 테스트가 없습니다. 예제를 "
    "폴더에 "
    "넣고 실행하세요: puli stress SOURCE --tests DIR --reference FILE"};
inline constexpr Message unknown_link{
    "{0} is no link to one problem of Programmers, Baekjoon or LeetCode, and puli opens no link. "
    "For another site, put the samples in a folder: puli stress SOURCE --tests DIR --reference "
    "FILE",
    "{0:은/는} 프로그래머스, 백준, LeetCode의 문제 링크가 아닙니다. puli는 링크를 열어 보지 "
    "않습니다. 다른 사이트의 문제라면 예제를 폴더에 넣고 이렇게 실행하세요: puli stress SOURCE "
    "--tests DIR --reference FILE"};
inline constexpr Message nearest_problems{"The nearest in the catalogue: {0}",
                                          "카탈로그의 비슷한 문제: {0}"};
inline constexpr Message next_step_function{
    "\"puli list --catalogue WORDS\" searches the catalogue. For any other Programmers problem, "
    "name its saved README.md, and an accepted solution with --reference FILE.",
    "카탈로그는 \"puli list --catalogue 검색어\"로 찾을 수 있습니다. 그 밖의 프로그래머스 문제는 "
    "백준허브가 저장한 README.md를 적고, 통과한 풀이를 --reference FILE 옵션으로 주세요."};
inline constexpr Message next_step_checkout{
    "For a Baekjoon problem, clone https://github.com/testcase-ac/testcase-ac and name that folder "
    "with --problems DIR, or once in PULI_PROBLEM_PATH.",
    "백준 문제라면 https://github.com/testcase-ac/testcase-ac 저장소를 내려받고, 그 폴더를 "
    "--problems DIR 옵션이나 PULI_PROBLEM_PATH 환경 변수로 알려 주세요."};
inline constexpr Message next_step_not_in_checkout{
    "The problem folders do not have it. Give its samples with --tests DIR, and a right solution "
    "with --reference FILE.",
    "문제 폴더에도 없습니다. 예제를 --tests DIR로, 정답 프로그램을 --reference FILE로 주세요."};

// Preparing a problem.
inline constexpr Message preparing{"preparing the problem", "문제를 준비하는 중"};
inline constexpr Message generated_left_out{"Generated tests were not run⟦ (--samples)⟧.",
                                            "생성하는 테스트는 실행하지 않았습니다⟦ (--samples)⟧."};
inline constexpr Message validator_not_run{
    "The validator {0} cannot be run, so it checked nothing.",
    "검증기({0})는 실행할 수 없어서 쓰지 않았습니다."};
inline constexpr Message reference_not_run{
    "no reference can be run, so the stored answers are used and nothing is shrunk",
    "실행할 수 있는 정답 프로그램이 없어서 저장된 정답으로만 채점하고 반례는 줄이지 않습니다"};
inline constexpr Message time_limit_assumed{
    "no time limit is stated and no solution can be timed, so {0} s is assumed⟦; --time-limit sets "
    "one⟧",
    "시간 제한이 적혀 있지 않고 시간을 잴 풀이도 없어서 {0}초로 봅니다.⟦ --time-limit 옵션으로 "
    "정할 수 있습니다⟧"};
inline constexpr Message no_test_to_run{"⟦these options leave¦there is⟧ no test of {0} to run",
                                        "⟦이 옵션으로는 ⟧{0}에서 실행할 테스트가 없습니다"};

}  // namespace puli::problems::msg
