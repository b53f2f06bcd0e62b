title: 지게차와 크레인
level: 2
set: 2025 프로그래머스 코드챌린지 1차 예선
signature: int solution(String[] storage, String[] requests)
where: |
  2 <= len(storage) <= 50
  2 <= len(storage[i]) <= 50
  grid(storage)
  storage in "A-Z"
  1 <= len(requests) <= 100
  requests matches "[A-Z]{1,2}"
random_size: 12
large: [largest, rings, hollow]
picture:
  cells:
    other: [kind of container, 컨테이너의 종류]
  marked: [taken out, 꺼내는 컨테이너]
  notes: [the request that takes it, 꺼내는 요청의 순서]
traps:
  any-gap-is-outside:
    input: '["AAAA", "ABCA", "AAAA"], ["BB", "C"]'
    en: A gap that the crane leaves inside gives no access until it is joined to the outside.
    ko: 크레인이 안쪽에 만든 빈칸은 창고 외부와 이어지기 전에는 접근 통로가 되지 않습니다.
  gap-stays-closed:
    input: '["AAAA", "DBCA", "AAAA"], ["BB", "D", "C"]'
    en: A gap that the crane left inside becomes outside once a later request opens a way to it.
    ko: 크레인이 안쪽에 만든 빈칸도 나중에 길이 열리면 창고 외부와 연결됩니다.
  takes-in-a-chain:
    input: '["AAA", "AAA", "AAA"], ["A"]'
    en: The forklift takes only the containers that could be reached when the request came.
    ko: 지게차는 요청이 들어온 순간에 접근할 수 있던 컨테이너만 꺼냅니다.
