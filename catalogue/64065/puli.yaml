title: 튜플
level: 2
set: 2019 카카오 개발자 겨울 인턴십
signature: int[] solution(String s)
where: |
  5 <= len(s) <= 1000000
  s in "0-9{},"
large: [largest, maximum]
traps:
  one-digit-at-a-time:
    input: '"{{10}}"'
    en: An element can have several digits.
    ko: 원소는 두 자리 이상의 수일 수 있습니다.
  sets-in-given-order:
    input: '"{{5,6},{6}}"'
    en: The sets come in any order, not from the smallest to the largest.
    ko: 집합이 크기순으로 주어진다는 보장은 없습니다.
  last-of-each-set:
    input: '"{{5},{6,5}}"'
    en: The new element of a set can stand anywhere in it.
    ko: 새로 추가된 원소가 집합의 맨 뒤에 있다는 보장은 없습니다.
  counts-inside-numbers:
    input: '"{{11},{11,1}}"'
    en: Searching the text for 1 also finds it inside 11.
    ko: 문자열에서 1을 찾으면 11 안에 든 1까지 찾게 됩니다.
