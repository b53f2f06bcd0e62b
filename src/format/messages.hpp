// The catalogue of input formats.
#pragma once

#include "base/messages.hpp"

namespace puli::format::msg {

using namespace puli::msg;

// A format that is wrong.
inline constexpr Message at_format_line{"{0}:{1}: {2}", "{0} {1}행: {2}"};
inline constexpr Message kind_name{"name", "이름"};
inline constexpr Message a_name{"a name", "이름"};
inline constexpr Message a_number_or_name{"a number or a name", "수나 이름"};
inline constexpr Message a_quoted_text{"a text in quotation marks", "큰따옴표로 감싼 문자열"};
inline constexpr Message a_comparison{"a comparison such as <=", "<= 같은 비교 기호"};
inline constexpr Message quotation_not_closed{"a quotation mark is not closed",
                                              "따옴표가 닫히지 않았습니다"};
inline constexpr Message format_too_large{"a format may have at most {0} KB",
                                          "입력 형식은 {0} KB를 넘을 수 없습니다"};
inline constexpr Message too_many_names{"a format may have at most {0} names, lengths and sums",
                                        "이름과 길이, 합은 모두 {0}개까지만 쓸 수 있습니다"};
inline constexpr Message too_many_rules{"a format may have at most {0} rules",
                                        "조건은 {0}개까지만 쓸 수 있습니다"};
inline constexpr Message too_deep{"blocks may be nested at most {0} deep",
                                  "반복은 {0}겹까지만 쓸 수 있습니다"};
inline constexpr Message line_too_complex{"this line has too many parts or brackets",
                                          "이 줄에 식이나 괄호가 너무 많습니다"};
inline constexpr Message number_too_large{"{0} does not fit 64 bits; describe it as a string",
                                          "{0:은/는} 64비트 범위를 넘습니다. 문자열로 적어 주세요"};
inline constexpr Message not_computable{"this must be a number that can be worked out",
                                        "계산할 수 있는 수여야 합니다"};
inline constexpr Message empty_layout{"\"input\" or \"signature\" must say what an input holds",
                                      "\"input\"이나 \"signature\"에 입력의 구성을 적어야 합니다"};
inline constexpr Message input_and_signature{"a format has \"input\" or \"signature\", not both",
                                             "\"input\"과 \"signature\"는 하나만 쓸 수 있습니다"};
inline constexpr Message bad_indent{"this line is indented unlike those around it",
                                    "이 줄의 들여쓰기가 앞뒤 줄과 맞지 않습니다"};
inline constexpr Message empty_block{"nothing follows the colon, on this line or indented below it",
                                     "반복할 내용이 같은 줄에도, 들여 쓴 다음 줄에도 없습니다"};
inline constexpr Message name_twice{"{0} is described twice", "{0:을/를} 두 번 적었습니다"};
inline constexpr Message bad_count{"{0} cannot be a count: it is not one whole number here",
                                   "{0:은/는} 정수 하나가 아니어서 개수로 쓸 수 없습니다"};
inline constexpr Message forms_need_words{
    "each form of a line must start with a number or a quoted word of its own",
    "줄의 형태마다 서로 다른 수나 따옴표로 감싼 단어로 시작해야 합니다"};
inline constexpr Message unknown_type{
    "the type {0} is not supported: use int, long, double, boolean, char or String, with [] or "
    "[][]; or ListNode or TreeNode",
    "{0} 타입은 지원하지 않습니다. int, long, double, boolean, char, String과 그 배열, ListNode, "
    "TreeNode를 쓸 수 있습니다"};
inline constexpr Message has_named_items{"the items of {0} have names of their own; use those",
                                         "{0}의 원소에는 따로 붙인 이름을 쓰세요"};
inline constexpr Message not_a_list_parameter{"{0} is no parameter that has such rows",
                                              "{0:은/는} 그런 행이 있는 매개변수가 아닙니다"};
inline constexpr Message unknown_function{"there is no function or rule called {0}",
                                          "{0:이라는/라는} 함수나 조건은 없습니다"};
inline constexpr Message text_as_number{"{0} is used both as a string and as a number",
                                        "{0:을/를} 문자열로도 쓰고 수로도 썼습니다"};
inline constexpr Message has_no_length{
    "{0} has no length; a string needs its letters, as in {0} in \"a-z\"",
    "{0}에는 길이가 없습니다. 문자열이라면 {0} in \"a-z\"처럼 글자를 적어 주세요"};
inline constexpr Message needs_letters{"{0} needs its letters, as in {0} in \"a-z\"",
                                       "{0} in \"a-z\"처럼 {0}에 들어가는 글자를 적어 주세요"};
inline constexpr Message count_needs_letter{
    "count takes a string and one letter: count(row, \"S\")",
    "count(row, \"S\")처럼 문자열과 글자 하나를 주세요"};
inline constexpr Message bad_alphabet{
    "the letters must be ASCII; list other words whole, as in {{\"yes\", \"no\"}}",
    "글자는 ASCII만 됩니다. 그 밖의 단어는 {{\"예\", \"아니오\"}}처럼 통째로 나열하세요"};
inline constexpr Message bad_pattern{"{0} is no pattern, or is over 200 letters long",
                                     "{0:은/는} 올바른 패턴이 아니거나 200자를 넘습니다"};
inline constexpr Message bad_real{"real takes names and 1 to 9 digits: real(x, 2)",
                                  "real(x, 2)처럼 이름과 1~9 사이의 소수 자릿수를 주세요"};
inline constexpr Message not_a_list{"{0} is a single value, and this needs a list",
                                    "{0:은/는} 값 하나라서 여기에 쓸 수 없습니다"};
inline constexpr Message not_a_matrix{"{0} must be a matrix, as in \"n lines: {0}[n]\"",
                                      "{0:은/는} 줄마다 {0}[n]이 오는 행렬이어야 합니다"};
inline constexpr Message not_one_line{"the values of {0} must stand on one line",
                                      "{0}에 주는 값들은 같은 줄에 있어야 합니다"};
inline constexpr Message wrong_argument_count{"{0} takes {1:name/names}",
                                              "{0}에는 이름 {1}개를 주어야 합니다"};
inline constexpr Message needs_fixed_count{
    "{0} needs a list whose length the input states",
    "{0:은/는} 길이가 입력에 적힌 리스트에만 쓸 수 있습니다"};
inline constexpr Message vertices_need_bounds{
    "the vertices need their bounds, as in 1 <= u, v <= n",
    "1 <= u, v <= n처럼 정점 번호의 범위를 적어 주세요"};
inline constexpr Message cannot_compare_lists{
    "lists can be compared item by item only where their lengths are written alike",
    "리스트끼리는 길이를 똑같이 적었을 때만 원소별로 비교할 수 있습니다"};
inline constexpr Message count_known_late{
    "{0} is known only after its \"until\", so nothing within that can depend on it",
    "{0:은/는} \"until\"이 끝나야 알 수 있는 값이라서 그 안의 값이나 조건에는 쓸 수 없습니다"};
inline constexpr Message needs_upper_bound{"{0} has no upper bound; add one under \"where\"",
                                           "{0}의 최댓값이 없습니다. \"where\"에 적어 주세요"};
inline constexpr Message needs_lower_bound{"{0} has no lower bound; add one under \"where\"",
                                           "{0}의 최솟값이 없습니다. \"where\"에 적어 주세요"};
inline constexpr Message cannot_be_met{"{0} cannot be met together with the other rules",
                                       "{0} 조건은 다른 조건과 함께 만족할 수 없습니다"};

// An input that is illegal.
inline constexpr Message at_input_line{"line {0}: {1}", "입력의 {0}행: {1}"};
inline constexpr Message a_number_for{"a number for {0}", "{0}의 값"};
inline constexpr Message breaks_rule{"it breaks \"{0}\"⟦ ({1}:{2})⟧",
                                     "\"{0}\" 조건⟦({1} {2}행)⟧에 어긋납니다"};
inline constexpr Message not_the_arguments{"it is not the arguments of {0} as JSON",
                                           "{0}의 인자를 JSON으로 적은 것이 아닙니다"};

}  // namespace puli::format::msg
