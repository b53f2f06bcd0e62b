# verdict: wrong-answer
def solution(genres, plays):
    groups = {}
    for genre, count in zip(genres, plays):
        groups.setdefault(genre, []).append(count)
    album = []
    for counts in sorted(groups.values(), key=sum, reverse=True):
        for count in sorted(counts, reverse=True)[:2]:
            album.append(plays.index(count))
            plays[album[-1]] = -1
    return album
