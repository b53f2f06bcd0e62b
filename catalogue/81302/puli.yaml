title: 거리두기 확인하기
level: 2
set: 2021 카카오 채용연계형 인턴십
signature: int[] solution(String[][] places)
where: |
  len(places) = 5
  len(places[i]) = 5
  len(places[i][j]) = 5
  places in "OXP"
large: [largest]
picture:
  cells:
    O: [empty table, 빈 테이블]
    P: [person, 응시자]
    X: [partition, 파티션]
  marked: [too close, 너무 가까운 자리]
  boards: ["room {0}", "{0}번 대기실"]
traps:
  one-partition-on-a-diagonal:
    input: '[["PXOOO", "OPOOO", "OOOOO", "OOOOO", "OOOOO"], ["POOOO", "XPOOO", "OOOOO", "OOOOO", "OOOOO"], ["OOOOO", "OOOOO", "OOOOO", "OOOOO", "OOOOO"], ["OOOOO", "OOOOO", "OOOOO", "OOOOO", "OOOOO"], ["OOOOO", "OOOOO", "OOOOO", "OOOOO", "OOOOO"]]'
    en: Two people on a diagonal need a partition on both cells between them.
    ko: 대각선으로 앉은 두 사람 사이의 두 칸은 모두 파티션이어야 합니다.
  other-diagonal:
    input: '[["OPOOO", "POOOO", "OOOOO", "OOOOO", "OOOOO"], ["OOOOO", "OOOOO", "OOOOO", "OOOOO", "OOOOO"], ["OOOOO", "OOOOO", "OOOOO", "OOOOO", "OOOOO"], ["OOOOO", "OOOOO", "OOOOO", "OOOOO", "OOOOO"], ["OOOOO", "OOOOO", "OOOOO", "OOOOO", "OOOOO"]]'
    en: Someone one step down and to the left is at distance 2 too.
    ko: 왼쪽 아래 대각선에 앉은 사람과의 거리도 2입니다.
  distance-three:
    input: '[["POOPO", "OOOOO", "OOOOO", "OOOOO", "OOOOO"], ["OOOOO", "OOOOO", "OOOOO", "OOOOO", "OOOOO"], ["OOOOO", "OOOOO", "OOOOO", "OOOOO", "OOOOO"], ["OOOOO", "OOOOO", "OOOOO", "OOOOO", "OOOOO"], ["OOOOO", "OOOOO", "OOOOO", "OOOOO", "OOOOO"]]'
    en: People at distance 3 need no partition.
    ko: 맨해튼 거리가 3이면 파티션이 없어도 거리두기를 지킨 것입니다.
