title: 다리를 지나는 트럭
level: 2
set: 스택/큐
signature: int solution(int bridge_length, int weight, int[] truck_weights)
where: |
  1 <= bridge_length <= 10000
  1 <= len(truck_weights) <= 10000
  1 <= truck_weights <= weight <= 10000
# The site accepts a simulation of every second, so no test takes millions of seconds.
large: [largest 500, light-trucks]
traps:
  leaves-before-entering:
    input: "2, 1, [1, 1]"
    en: A truck may enter in the very second that another leaves the bridge.
    ko: 트럭 한 대가 다리에서 내리는 바로 그 초에 다음 트럭이 올라갈 수 있습니다.
  exactly-the-limit:
    input: "3, 2, [1, 1]"
    en: The bridge holds a load that equals its limit exactly.
    ko: 트럭 무게의 합이 weight와 정확히 같아도 다리에 올라갈 수 있습니다.
  stops-at-last-entry:
    input: "3, 1, [1]"
    en: The time runs until the last truck has left the bridge, not until it enters.
    ko: 마지막 트럭이 다리에 오른 때가 아니라 다 건넌 때까지의 시간을 구해야 합니다.
