title: N으로 표현
level: 3
set: 동적계획법(Dynamic Programming)
signature: int solution(int N, int number)
# The statement does not say how a negative quotient is rounded. No input's answer depends on it.
where: |
  1 <= N <= 9
  1 <= number <= 32000
large: [highest]
random_size: 10
traps:
  the-digit-itself:
    input: "3, 3"
    en: When number is N itself, one use is enough.
    ko: number가 N과 같으면 N을 한 번만 쓰면 됩니다.
  two-brackets:
    input: "7, 196"
    en: Both sides of an operator can be expressions in brackets, as in (7 + 7) * (7 + 7).
    ko: (7 + 7) * (7 + 7)처럼 연산자의 양쪽이 모두 괄호로 묶인 식일 수 있습니다.
  exactly-eight:
    input: "1, 47"
    en: Exactly eight uses are still allowed, and only more than that gives -1.
    ko: N을 정확히 8번 쓰는 것까지는 가능하며, 그보다 많이 필요할 때만 답이 -1입니다.
  large-on-the-way:
    input: "9, 11111"
    en: A value on the way to the result may be above 32,000.
    ko: 계산 도중의 값은 32,000보다 클 수 있습니다.
