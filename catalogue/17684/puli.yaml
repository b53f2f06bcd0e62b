title: "[3차] 압축"
level: 2
set: 2018 KAKAO BLIND RECRUITMENT
signature: int[] solution(String msg)
where: |
  1 <= len(msg) <= 1000
  msg in "A-Z"
large: [largest, minimum, two-letters]
random_size: 40
traps:
  drops-the-last-word:
    input: '"A"'
    en: The last word is written out too, though no letter follows it.
    ko: 다음 글자가 없는 마지막 단어의 색인 번호도 출력해야 합니다.
  splits-the-last-word:
    input: '"ABAB"'
    en: The longest word in the dictionary can reach the very end of the message.
    ko: 사전에서 찾는 가장 긴 단어가 입력의 마지막 글자까지 이어질 수도 있습니다.
  two-letters-at-most:
    input: '"AAAAAAB"'
    en: Words in the dictionary grow beyond two letters, and the longest that fits must be taken.
    ko: 사전의 단어는 세 글자 이상으로도 길어지므로 일치하는 가장 긴 단어를 끝까지 찾아야 합니다.
