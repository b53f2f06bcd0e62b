title: n + 1 카드게임
level: 3
set: 2024 KAKAO WINTER INTERNSHIP
signature: int solution(int coin, int[] cards)
where: |
  0 <= coin <= 996
  6 <= len(cards) <= 996
  1 <= cards <= 996
  permutation(cards)
large: [whole-deck, short-of-coins]
random_size: 6
traps:
  empty-deck:
    input: "4, [1, 6, 2, 5, 3, 4]"
    en: The round in which the deck turns out to be empty counts as reached.
    ko: 뽑을 카드가 없어서 게임이 끝나는 라운드도 도달한 라운드로 셉니다.
  one-coin-left:
    input: "1, [1, 2, 3, 4, 5, 6]"
    en: A pair of two drawn cards costs two coins, so one coin is not enough for it.
    ko: 뽑은 카드 두 장으로 짝을 만들려면 동전이 두 개 필요하므로 하나로는 부족합니다.
  partner-comes-later:
    input: "2, [1, 6, 2, 3, 4, 5]"
    en: A card can be worth keeping although its partner comes only in a later round.
    ko: 지금은 짝이 없는 카드라도 나중 라운드에 짝이 나온다면 가져 두는 것이 나을 수 있습니다.
  dearer-pair-first:
    input: "2, [1, 12, 2, 3, 6, 7, 11, 4, 10, 5, 8, 9]"
    en: Paying two coins for a pair while a cheaper pair is at hand can end the game sooner.
    ko: 동전이 덜 드는 짝을 두고 동전 두 개가 드는 짝부터 내면 게임이 더 일찍 끝날 수 있습니다.
