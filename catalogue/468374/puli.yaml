title: 카카오 앱 정리하기
level: 3
set: 2025 카카오 하반기 1차
signature: int[][] solution(int[][] board, int[][] commands)
where: |
  2 <= len(board) <= 10
  2 <= len(board[i]) <= 10
  0 <= board <= 100
  1 <= len(commands) <= 1000
  commands[i] = [id, arrow]
  1 <= id <= 100
  1 <= arrow <= 4
large: [largest, hundred-apps, crowded]
picture:
  cells:
    0: [empty, 빈칸]
    other: [an app after all commands, 명령을 모두 마친 뒤의 앱]
traps:
  split-at-the-edge:
    input: "[[0, 1, 1], [0, 1, 1]], [[1, 1]]"
    en: An app that sticks out by even one cell moves to the other side as a whole.
    ko: 앱이 한 칸이라도 격자 밖으로 나가면 앱 전체가 반대편으로 이동합니다.
  one-round-of-wrapping:
    input: "[[0, 0, 0, 1, 1], [3, 3, 0, 1, 1], [3, 3, 2, 2, 0], [0, 0, 2, 2, 0]], [[1, 1]]"
    en: An app that comes in from the other side can push another one out, which then comes in too.
    ko: 반대편으로 넘어온 앱에 밀려 다른 앱이 또 격자 밖으로 나가면 그 앱도 반대편으로 넘어옵니다.
