title: 가장 많이 받은 선물
level: 1
set: 2024 KAKAO WINTER INTERNSHIP
signature: int solution(String[] friends, String[] gifts)
where: |
  2 <= len(friends) <= 50
  1 <= len(friends[i]) <= 10
  friends in "a-z"
  distinct(friends)
  1 <= len(gifts) <= 10000
  gifts matches "[a-z]{1,10} [a-z]{1,10}"
large: [largest]
traps:
  equal-exchange:
    input: '["a", "b", "c"], ["a b", "b a", "a c"]'
    en: The gift index also decides between two friends who gave each other equally many gifts.
    ko: 주고받은 기록이 없을 때뿐 아니라 주고받은 수가 같을 때도 선물 지수로 비교해야 합니다.
  equal-index:
    input: '["a", "b"], ["a b", "b a"]'
    en: When their gift indexes tie as well, neither friend gets a gift.
    ko: 선물 지수까지 같으면 두 사람 모두 선물을 받지 않습니다.
  index-ignores-received:
    input: '["a", "b", "c"], ["a b", "b a", "b c", "c b"]'
    en: The gift index is gifts given minus gifts received, not gifts given alone.
    ko: 선물 지수는 준 선물의 수가 아니라, 준 선물 수에서 받은 선물 수를 뺀 값입니다.
