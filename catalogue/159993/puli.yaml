title: 미로 탈출
level: 2
set: 연습문제
signature: int solution(String[] maps)
where: |
  5 <= len(maps) <= 100
  5 <= len(maps[i]) <= 100
  grid(maps)
  maps in "OXSLE"
  count(maps, "S") = 1
  count(maps, "L") = 1
  count(maps, "E") = 1
random_size: 10
large: [largest, open, winding]
picture:
  cells:
    O: [passage, 통로]
    L: [lever, 레버]
    X: [wall, 벽]
  start: S
  goal: E
traps:
  exit-blocks-the-way:
    input: '["SELXX", "XXXXX", "XXXXX", "XXXXX", "XXXXX"]'
    en: The exit can be walked over before the lever is pulled.
    ko: 레버를 당기기 전에도 출구가 있는 칸을 지나갈 수 있습니다.
  start-blocks-the-way:
    input: '["ESLXX", "XXXXX", "XXXXX", "XXXXX", "XXXXX"]'
    en: The way from the lever to the exit may pass the start again.
    ko: 레버에서 출구로 갈 때 시작 지점을 다시 지나갈 수 있습니다.
  exit-cut-off:
    input: '["SLXEX", "XXXXX", "XXXXX", "XXXXX", "XXXXX"]'
    en: The answer is -1 also when the lever can be reached and the exit cannot.
    ko: 레버까지는 갈 수 있어도 출구까지 갈 수 없으면 답은 -1입니다.
