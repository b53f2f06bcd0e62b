title: "[PCCP 기출문제] 1번 / 동영상 재생기"
level: 1
set: PCCP 기출문제
signature: String solution(String video_len, String pos, String op_start, String op_end, String[] commands)
where: |
  video_len matches "[0-5][0-9]:[0-5][0-9]"
  pos matches "[0-5][0-9]:[0-5][0-9]"
  op_start matches "[0-5][0-9]:[0-5][0-9]"
  op_end matches "[0-5][0-9]:[0-5][0-9]"
  1 <= len(commands) <= 100
  commands in {"prev", "next"}
large: [largest, maximum]
traps:
  starts-in-the-opening:
    input: '"01:00", "00:01", "00:00", "00:05", ["next"]'
    en: A first position inside the opening is skipped before any command.
    ko: 처음 위치가 오프닝 구간이면 첫 명령을 수행하기 전에 먼저 건너뜁니다.
  ends-in-the-opening:
    input: '"01:00", "00:00", "00:05", "00:20", ["next"]'
    en: The opening is skipped after the last command too.
    ko: 마지막 명령을 수행한 뒤에도 오프닝 구간인지 확인해야 합니다.
  skips-before-stopping:
    input: '"01:00", "00:06", "00:00", "00:05", ["prev"]'
    en: Going back stops at 00:00, and that position can itself be in the opening.
    ko: 뒤로 가다가 00:00에서 멈춘 경우에도 그 위치가 오프닝 구간이면 건너뜁니다.
  runs-past-the-end:
    input: '"00:15", "00:10", "00:01", "00:02", ["next", "prev"]'
    en: The position stops at the video's end on every command, not just after the last.
    ko: 위치가 영상의 범위를 벗어나지 않도록 마지막에 한 번이 아니라 명령마다 맞춰야 합니다.
