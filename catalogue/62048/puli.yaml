title: 멀쩡한 사각형
level: 2
set: Summer/Winter Coding(2019)
signature: long solution(int w, int h)
where: 1 <= w, h <= 100000000
inputs: ["46341, 46342", "65536, 98304", "100003, 70001"]
large: [square, nearly-square, strip]
picture:
  cells:
    .: [whole, 멀쩡한 칸]
    x: [cut, 잘린 칸]
  marked: [the diagonal passes, 대각선이 지나는 칸]
traps:
  through-a-corner:
    input: "2, 2"
    en: Where the diagonal passes exactly through a corner, it spares the two squares beside it.
    ko: 대각선이 격자의 꼭짓점을 정확히 지나면 그 양옆의 칸은 잘리지 않습니다.
  slope-as-a-real:
    input: "98, 2"
    en: A slope in floating point is not exact, so a height that is a whole number can come out just below it.
    ko: 기울기를 실수로 먼저 구하면 오차 때문에 정수여야 할 높이가 조금 작게 나올 수 있습니다.
  area-overflows:
    input: "50000, 50001"
    en: The area can be 10^16, so the sides must be widened to 64 bits before they are multiplied.
    ko: 넓이가 최대 10^16이므로 곱하기 전에 가로와 세로를 64비트 정수로 바꿔야 합니다.
