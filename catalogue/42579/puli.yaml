title: 베스트앨범
level: 3
set: 해시
signature: int[] solution(String[] genres, int[] plays)
where: |
  1 <= len(genres) <= 10000
  len(plays) = len(genres)
  # The statement bounds neither names nor plays. With these, every total fits in an int.
  1 <= len(genres[i]) <= 10
  genres in "a-z"
  1 <= plays <= 100000
large: [largest, most-genres, ties]
traps:
  only-one-song:
    input: '["a"], [1]'
    en: A genre may have only one song.
    ko: 곡이 하나뿐인 장르도 있습니다.
  equal-plays:
    input: '["a", "a", "a"], [1, 1, 1]'
    en: Of a genre's songs with equal plays, the lower number comes first.
    ko: 같은 장르에서 재생 횟수가 같으면 고유 번호가 낮은 곡이 먼저입니다.
  sums-the-best-two:
    input: '["a", "a", "a", "b"], [2, 2, 2, 5]'
    en: Genres are ranked by the plays of all their songs, not only of those on the album.
    ko: 장르의 순서는 수록되는 곡만이 아니라 그 장르 모든 곡의 재생 횟수 합으로 정합니다.
  finds-a-song-by-its-plays:
    input: '["a", "b", "b"], [1, 1, 2]'
    en: Songs of different genres may have equal plays.
    ko: 장르가 다른 곡끼리도 재생 횟수가 같을 수 있습니다.
