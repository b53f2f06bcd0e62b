# verdict: wrong-answer
def solution(genres, plays):
    groups = {}
    for song, genre in enumerate(genres):
        groups.setdefault(genre, []).append((plays[song], song))
    ranked = sorted(groups.values(), key=lambda group: -sum(count for count, _ in group))
    return [song for songs in ranked for _, song in sorted(songs, reverse=True)[:2]]
