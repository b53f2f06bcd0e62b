title: 괄호 변환
level: 2
set: 2020 KAKAO BLIND RECRUITMENT
signature: String solution(String p)
where: |
  2 <= len(p) <= 1000
  p in "()"
large: [largest, many-pieces, one-deep-piece]
random_size: 14
traps:
  reverses-the-order:
    input: '"))())((("'
    en: Each bracket inside u changes its direction and keeps its place.
    ko: u의 괄호는 순서를 뒤집는 것이 아니라 하나하나 방향을 바꿔야 합니다.
  rest-goes-outside:
    input: '")(()"'
    en: Where u is not correct, the result for v goes inside the new pair of brackets.
    ko: u가 올바르지 않으면 v를 변환한 결과가 새 괄호 쌍 안에 들어갑니다.
  judges-by-the-ends:
    input: '"())(()"'
    en: A balanced string that opens first and closes last may still be incorrect.
    ko: 여는 괄호로 시작해 닫는 괄호로 끝나는 균형잡힌 문자열도 올바르지 않을 수 있습니다.
