title: 무인도 여행
level: 2
set: 연습문제
signature: int[] solution(String[] maps)
where: |
  3 <= len(maps) <= 100
  3 <= len(maps[i]) <= 100
  grid(maps)
  maps in "X1-9"
inputs: ['["XXXX", "XXXX", "XXXX"]', '["XXX", "XXX", "XX1"]']
random_size: 12
large: [largest, wide-islands, most-islands]
picture:
  cells:
    other: [food, 식량]
    X: [sea, 바다]
  marked: [island, 섬]
  notes: [the island's number, 섬 번호]
traps:
  recursion-too-deep:
    shape: wide-islands
    en: An island can have 10,000 cells, which is past Python's default recursion limit.
    ko: 섬 하나가 10,000칸일 수 있어 파이썬의 기본 재귀 한도를 넘습니다.
