title: "[카카오 인턴] 수식 최대화"
level: 2
set: 2020 카카오 인턴십
signature: long solution(String expression)
where: |
  3 <= len(expression) <= 100
  expression in "0-9*+-"
large: [largest, one-digit-operands]
random_size: 12
traps:
  negative-result:
    input: '"1-2*3"'
    en: Results are compared by their absolute values, so the most negative one can win.
    ko: 결과는 절댓값으로 비교하므로 가장 작은 음수가 답이 될 수도 있습니다.
  right-to-left:
    input: '"1-2-3"'
    en: Equal operators are carried out from left to right.
    ko: 같은 연산자끼리는 왼쪽부터 차례로 계산해야 합니다.
  beyond-int:
    input: '"999*999*999*999"'
    en: Values on the way, and the answer, can be too large for a 32-bit integer.
    ko: 중간 계산값과 답이 32비트 정수 범위를 넘을 수 있습니다.
