title: "[3차] n진수 게임"
level: 2
set: 2018 KAKAO BLIND RECRUITMENT
signature: String solution(int n, int t, int m, int p)
where: |
  2 <= n <= 16
  1 <= t <= 1000
  2 <= m <= 100
  1 <= p <= m
large: [largest, minimum, maximum]
traps:
  zero-has-no-digit:
    input: "3, 2, 2, 1"
    en: The game starts with 0, for which a loop that divides until 0 writes no digit.
    ko: 게임은 0부터 시작하는데, 0이 될 때까지 나누는 진법 변환은 0을 빈 문자열로 만듭니다.
  digits-above-nine:
    input: "12, 1, 11, 11"
    en: The digits 10 to 15 are the single capital letters A to F.
    ko: 10부터 15까지의 숫자는 대문자 A부터 F까지의 한 글자로 나타내야 합니다.
  last-player:
    input: "5, 2, 3, 3"
    en: When p equals m, no remainder of a division by m equals p.
    ko: p와 m이 같으면 m으로 나눈 나머지는 p가 될 수 없습니다.
