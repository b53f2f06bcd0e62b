title: "[1차] 캐시"
level: 2
set: 2018 KAKAO BLIND RECRUITMENT
signature: int solution(int cacheSize, String[] cities)
# The statement gives no least lengths, so neither the list nor a name is empty.
where: |
  0 <= cacheSize <= 30
  1 <= len(cities) <= 100000
  1 <= len(cities[i]) <= 20
  cities in "a-zA-Z"
large: [full-cache, largest 2000]
traps:
  no-cache:
    input: '0, ["a", "a"]'
    en: A cache of size 0 holds nothing, so every search is a miss.
    ko: 캐시 크기가 0이면 아무것도 저장하지 못하므로 항상 cache miss입니다.
  letter-case:
    input: '1, ["a", "A"]'
    en: Names that differ only in case are the same city.
    ko: 대소문자만 다른 이름은 같은 도시입니다.
  hit-is-not-a-use:
    input: '2, ["a", "b", "a", "c", "a"]'
    en: A hit also makes that city the most recently used one.
    ko: cache hit일 때도 그 도시를 가장 최근에 사용한 것으로 갱신해야 합니다.
  hit-before-it-is-full:
    input: '3, ["a", "b", "b", "c", "a"]'
    en: A hit moves a city within the cache, and never takes a second place for it.
    ko: cache hit일 때는 순서만 바뀌고, 같은 도시가 캐시에 두 번 들어가지 않습니다.
