title: 모음 사전
level: 2
set: 완전탐색
signature: int solution(String word)
where: |
  1 <= len(word) <= 5
  word in "AEIOU"
large: [largest, maximum]
traps:
  counts-from-zero:
    input: '"AAO"'
    en: Places in the dictionary count from 1, and the empty word has none.
    ko: 사전의 순서는 1부터 세며, 빈 문자열은 단어가 아닙니다.
  shorter-words-first:
    input: '"E"'
    en: Every word that starts with A comes before E, however long it is.
    ko: 길이와 상관없이 A로 시작하는 단어는 모두 E보다 앞에 옵니다.
  powers-of-five:
    input: '"AAAU"'
    en: Skipping a letter skips words of every remaining length, so its weight is no power of 5.
    ko: 글자 하나를 건너뛰면 길이가 5보다 짧은 단어도 함께 건너뛰므로 5의 거듭제곱만으로는 셀 수 없습니다.
