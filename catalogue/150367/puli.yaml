title: 표현 가능한 이진트리
level: 3
set: 2023 KAKAO BLIND RECRUITMENT
signature: int[] solution(long[] numbers)
where: |
  1 <= len(numbers) <= 10000
  1 <= numbers <= 1e15
large: [largest, near-powers]
traps:
  padded-to-odd:
    input: "[8]"
    en: The binary number needs zeros in front until its length is 1, 3, 7, 15, 31 or 63.
    ko: 이진수의 길이가 1, 3, 7, 15, 31, 63 중 하나가 될 때까지 앞에 0을 채워야 합니다.
  dummy-subtree:
    input: "[10]"
    en: A dummy node need not be a leaf, as long as all nodes below it are dummies too.
    ko: 아래의 노드가 모두 더미 노드라면 리프가 아닌 노드도 더미 노드일 수 있습니다.
  only-the-root:
    input: "[9]"
    en: No real node may be below a dummy node, at any depth.
    ko: 루트뿐 아니라 어느 깊이에서도 더미 노드 아래에는 실제 노드가 올 수 없습니다.
  beyond-int:
    input: "[6442450944]"
    en: The numbers go up to 10^15, too large for a 32-bit integer or its shifts.
    ko: 수가 10^15까지 커지므로 int나 32비트 시프트 연산으로는 다룰 수 없습니다.
