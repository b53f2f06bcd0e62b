# verdict: wrong-answer
def solution(genres, plays):
    groups = {}
    for song, genre in enumerate(genres):
        groups[genre] = sorted(groups.get(genre, []) + [(-plays[song], song)])[:2]
    ranked = sorted(groups.values(), key=lambda group: sum(count for count, _ in group))
    return [song for songs in ranked for _, song in songs]
