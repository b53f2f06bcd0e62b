title: 택배 상자 꺼내기
level: 1
set: 2025 프로그래머스 코드챌린지 2차 예선
signature: int solution(int n, int w, int num)
where: |
  2 <= n <= 100
  1 <= w <= 10
  1 <= num <= n
inputs: ["100, 1, 1", "100, 10, 100", "100, 10, 10", "2, 10, 1"]
random_size: 60
picture:
  cells:
    .: [empty, 빈자리]
    other: [a box's number, 상자 번호]
  marked: [taken out, 꺼내는 상자]
  axes: none
traps:
  no-zigzag:
    input: "3, 2, 1"
    en: Every second layer is filled from right to left.
    ko: 상자는 층마다 방향을 바꿔 쌓으므로 짝수 층은 오른쪽부터 채워집니다.
  top-layer-full:
    input: "4, 3, 2"
    en: The top layer may have no box above the wanted one.
    ko: 맨 위층은 다 차지 않아서 꺼낼 상자의 위쪽이 비어 있을 수 있습니다.
