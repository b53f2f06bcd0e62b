title: 큰 수 만들기
level: 2
set: 탐욕법(Greedy)
signature: String solution(String number, int k)
where: |
  2 <= len(number) <= 1000000
  number in "0-9"
  1 <= k < len(number)
large: [longest, half-removed]
traps:
  removals-left-over:
    input: '"21", 1'
    en: Exactly k digits go, so those not removed on the way are taken from the end.
    ko: 정확히 k개를 지워야 하므로, 끝까지 보고도 지울 개수가 남으면 뒤에서 지웁니다.
  removes-the-smallest:
    input: '"231", 1'
    en: Removing the smallest digits is not always best, since a digit further left weighs more.
    ko: 앞자리가 더 중요하므로 가장 작은 숫자부터 지우는 것이 항상 최선은 아닙니다.
  removes-an-equal-digit:
    input: '"221", 1'
    en: Removing a digit for an equal one after it gains nothing, and wastes a removal.
    ko: 뒤의 숫자와 같은 숫자까지 지우면 수는 커지지 않고 지울 기회만 줄어듭니다.
  starts-over:
    shape: half-removed
    costly: true
    en: Searching from the first digit again for each removal is too slow for hundreds of thousands of digits.
    ko: 하나를 지울 때마다 맨 앞부터 다시 찾으면 수십만 자리일 때 시간 초과가 납니다.
