title: 단어 변환
level: 3
set: 깊이/너비 우선 탐색(DFS/BFS)
signature: int solution(String begin, String target, String[] words)
where: |
  begin, target, words in "a-z"
  3 <= len(begin) <= 10
  len(target) = len(begin)
  len(words[i]) = len(begin)
  3 <= len(words) <= 50
  distinct(words)
# The site accepts trying every path, so only a plain chain has 50 words.
large: [chain]
random_size: 7
traps:
  target-out-of-reach:
    input: '"aaa", "ccc", ["aab", "abb", "ccc"]'
    en: The target can be among the words and still out of reach, and then the answer is 0.
    ko: target이 words에 있어도 변환할 수 없으면 답은 0입니다.
  target-not-listed:
    input: '"aaa", "aab", ["bbb", "ccc", "ddd"]'
    en: The last step too must lead to a listed word, even if the target is one letter away.
    ko: 한 글자만 바꾸면 되더라도 target이 words에 없으면 변환할 수 없습니다.
  first-path-found:
    input: '"aaa", "aac", ["aab", "aac", "ddd"]'
    en: The first path that a depth-first search finds need not be the shortest.
    ko: DFS로 처음 찾은 경로가 가장 짧다는 보장은 없습니다.
  ignores-positions:
    input: '"abc", "bcd", ["bcd", "xxx", "yyy"]'
    en: Two words are compared place by place, not as sets of letters.
    ko: 두 단어는 글자의 집합이 아니라 같은 자리의 글자끼리 비교해야 합니다.
