title: 가장 큰 수
level: 2
set: 정렬
signature: String solution(int[] numbers)
where: |
  1 <= len(numbers) <= 100000
  0 <= numbers <= 1000
large: [largest, all-zeros]
traps:
  only-zeros:
    input: "[0, 0]"
    en: When every number is 0, the answer is a single "0".
    ko: 모든 수가 0이면 답은 "00"이 아니라 "0"입니다.
  dictionary-order:
    input: "[1, 10]"
    en: Dictionary order can be wrong when one number begins with another.
    ko: 한 수가 다른 수의 앞부분과 같을 때는 사전순 정렬에 반례가 있습니다.
  pads-the-numbers:
    input: "[121, 12]"
    en: Padding numbers to one length with a single digit can tie two whose order matters.
    ko: 한 가지 숫자를 덧붙여 자릿수를 맞추면, 순서가 중요한 두 수가 같아지는 반례가 있습니다.
