// Why a line is slow, and what goes wrong in a language without a word.
#pragma once

#include "base/message.hpp"

namespace puli::msg {

inline constexpr Message habit_sort{
    "It sorts anew each time. Sort once before the loop, or keep a heap.",
    "반복할 때마다 새로 정렬하고 있습니다. 반복문 앞에서 한 번만 정렬하거나 힙을 쓰세요."};
inline constexpr Message habit_shift{
    "Taking from or adding to the front or the middle of an array moves all that follows. Use a "
    "deque, or move an index instead.",
    "배열의 앞이나 가운데에서 넣고 빼면 뒤의 원소가 모두 움직입니다. 덱(deque)을 쓰거나 인덱스만 "
    "옮기세요."};
inline constexpr Message habit_search{
    "Looking for a value in a list goes through all of it. A set or a hash map finds it at once.",
    "리스트에서 값을 찾으면 처음부터 끝까지 훑습니다. 집합(set)이나 해시를 쓰면 바로 찾습니다."};
inline constexpr Message habit_scan{
    "It goes through a whole list each time. Keep the result and update it: a running sum, a heap "
    "or a set.",
    "매번 리스트 전체를 훑고 있습니다. 누적 합, 힙, 집합처럼 결과를 저장해 두고 갱신하세요."};
inline constexpr Message habit_copy{
    "It makes a new copy of a string or a list each time. Append in place, or pass indices.",
    "매번 문자열이나 리스트를 새로 복사합니다. 제자리에서 이어 붙이거나 인덱스만 넘기세요."};
inline constexpr Message habit_clear{
    "It sets up a whole array each time. Do that once, or clear only what was used.",
    "매번 배열 전체를 초기화합니다. 한 번만 만들거나 쓴 곳만 지우세요."};
inline constexpr Message habit_strlen{
    "strlen goes through the whole string each time. Keep the length in a variable.",
    "strlen은 부를 때마다 문자열 전체를 훑습니다. 길이를 변수에 저장해 두세요."};
inline constexpr Message habit_endl{"endl flushes the output each time. Write '\\n'.",
                                    "endl은 매번 출력 버퍼를 비웁니다. '\\n'을 쓰세요."};
inline constexpr Message habit_cin{
    "cin is slow without ios::sync_with_stdio(false) and cin.tie(nullptr).",
    "ios::sync_with_stdio(false)와 cin.tie(nullptr)가 없으면 cin은 느립니다."};
inline constexpr Message habit_input{
    "input() is slow for many lines. Use sys.stdin.readline.",
    "줄이 많으면 input()은 느립니다. sys.stdin.readline을 쓰세요."};
inline constexpr Message habit_scanner{
    "Scanner is slow. Use BufferedReader and StringTokenizer.",
    "Scanner는 느립니다. BufferedReader와 StringTokenizer를 쓰세요."};
inline constexpr Message habit_print{
    "Printing line by line is slow. Collect the output and print it once.",
    "한 줄씩 출력하면 느립니다. 모아 두었다가 한 번에 출력하세요."};
inline constexpr Message habit_string_append{
    "+= on a string copies all of it. Collect the pieces (StringBuilder, or a list and join).",
    "문자열에 +=를 하면 전체가 복사됩니다. StringBuilder나 리스트에 모아서 한 번에 합치세요."};

inline constexpr Message integer_overflows{"{0} does not fit its integer type, and overflows.",
                                           "{0}의 결과가 정수 자료형의 범위를 넘습니다(오버플로)."};
inline constexpr Message precision_lost{
    "{0} is above 2^53, where a Number loses its last digits. Use BigInt.",
    "{0}의 결과가 2^53을 넘어 Number의 끝자리가 부정확해집니다. BigInt를 쓰세요."};

}  // namespace puli::msg
