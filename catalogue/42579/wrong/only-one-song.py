# verdict: runtime-error
def solution(genres, plays):
    groups = {}
    for song, genre in enumerate(genres):
        groups.setdefault(genre, []).append((-plays[song], song))
    album = []
    for songs in sorted(groups.values(), key=lambda group: sum(count for count, _ in group)):
        songs.sort()
        album += [songs[0][1], songs[1][1]]
    return album
