title: 중요한 단어를 스포 방지
level: 1
set: 2025 카카오 하반기 1차
signature: int solution(String message, int[][] spoiler_ranges)
where: |
  1 <= len(message) <= 20000
  message in "a-z0-9 "
  1 <= len(spoiler_ranges) <= 1000
  spoiler_ranges[i] = [start, end]
  0 <= start <= end < len(message)
large: [largest, ties]
traps:
  shown-later:
    input: '"a a", [[0, 0]]'
    en: A word is not important if it stands uncovered anywhere, even after the spoiler.
    ko: 스포 방지 구간보다 뒤에서라도 가려지지 않고 등장한 단어는 중요한 단어가 아닙니다.
  partly-covered:
    input: '"abc", [[1, 1]]'
    en: One covered letter, even in the middle, makes the whole word a spoiler word.
    ko: 가운데 한 글자만 가려져도 그 단어 전체가 스포 방지 단어입니다.
  covers-only-a-space:
    input: '"a b", [[1, 1]]'
    en: A range that covers a space does not cover the words next to it.
    ko: 구간이 공백을 가린다고 해서 그 옆의 단어가 스포 방지 단어가 되지는 않습니다.
  part-of-a-longer-word:
    input: '"a ab", [[0, 0]]'
    en: Words are compared whole, so being part of a longer uncovered word does not count.
    ko: 단어는 통째로 비교하므로, 더 긴 단어의 일부로 들어 있는 것은 등장한 것이 아닙니다.
