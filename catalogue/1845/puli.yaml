title: 폰켓몬
level: 1
set: 해시
signature: int solution(int[] nums)
where: |
  2 <= len(nums) <= 10000
  len(nums) % 2 = 0
  1 <= nums <= 200000
large: [largest, all-different]
traps:
  takes-more-than-half:
    input: "[1, 2]"
    en: Only half of the creatures may be taken, however many kinds there are.
    ko: 종류가 아무리 많아도 N/2마리까지만 가져갈 수 있습니다.
  halves-the-kinds:
    input: "[1, 1, 1, 2]"
    en: The limit is half of all the creatures, counted before duplicates are removed.
    ko: 가져갈 수 있는 수는 중복을 제거하기 전 전체 마릿수의 절반입니다.
  table-too-small:
    input: "[200000, 200000]"
    en: A kind's number can be 200,000, so a table with a place for each needs 200,001 places.
    ko: 종류 번호가 200,000일 수도 있으므로 번호를 인덱스로 쓰는 배열은 크기가 200,001이어야 합니다.
  tries-every-choice:
    shape: all-different
    costly: true
    en: Trying every way to choose half is too slow for 10,000 creatures.
    ko: 절반을 고르는 모든 조합을 확인하면 10,000마리일 때 시간 초과가 납니다.
