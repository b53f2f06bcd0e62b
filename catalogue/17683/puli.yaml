title: "[3차] 방금그곡"
level: 2
set: 2018 KAKAO BLIND RECRUITMENT
signature: String solution(String m, String[] musicinfos)
where: |
  1 <= len(m) <= 2878
  m in "A-G#"
  1 <= len(musicinfos) <= 100
  15 <= len(musicinfos[i]) <= 2955
  musicinfos in "A-Za-z0-9 !\"#$%&'()*+,./:;<=>?@[\\]^_`{|}~-"
large: [all-day, longest-melody]
random_size: 8
traps:
  sharp-is-another-note:
    input: '"C", ["00:00,00:02,x,C#"]'
    en: C# is a note of its own, and a melody that ends in C does not match it.
    ko: C#은 C와 다른 음이므로 C로 끝나는 멜로디와 일치하지 않습니다.
  not-cut-short:
    input: '"D", ["00:00,00:01,x,CD"]'
    en: Notes after the end of the broadcast are never heard.
    ko: 재생 시간이 악보보다 짧으면 뒷부분은 재생되지 않습니다.
  last-of-equals:
    input: '"C", ["00:00,00:01,x,C", "00:01,00:02,y,C"]'
    en: Of matching songs that played equally long, the first in the list wins.
    ko: 일치하는 곡들의 재생 시간이 같으면 먼저 입력된 곡이 답입니다.
  repeats-once:
    input: '"CCC", ["00:00,00:03,x,C"]'
    en: A melody may span more than two repeats of a short score.
    ko: 악보가 짧으면 멜로디가 세 번 이상의 반복에 걸쳐 있을 수 있습니다.
