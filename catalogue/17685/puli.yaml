title: "[3차] 자동완성"
level: 4
set: 2018 KAKAO BLIND RECRUITMENT
signature: int solution(String[] words)
where: |
  2 <= len(words) <= 100000
  1 <= len(words[i]) <= 999999
  words in "a-z"
  distinct(words)
large: [many-words, long-prefixes]
traps:
  word-is-a-prefix:
    input: '["a", "ab"]'
    en: A word that another word begins with is typed in full, and no further.
    ko: 다른 단어의 접두사인 단어는 그 길이만큼만 입력하며, 한 글자를 더 세면 안 됩니다.
  one-neighbour:
    input: '["aaa", "aab", "b"]'
    en: In sorted order, a word must be told from both the word before it and the word after it.
    ko: 사전순으로 정렬했을 때 앞 단어와 뒤 단어 모두와 구별될 때까지 입력해야 합니다.
  compares-all-pairs:
    shape: many-words
    costly: true
    en: Comparing each word with every other is too slow for 100,000 words.
    ko: 단어마다 다른 모든 단어와 비교하면 100,000개일 때 시간 초과가 납니다.
