# size: 24
def solution(genres, plays):
    """Takes the best genre that is left, and then its best song twice."""
    left = [[song for song, own in enumerate(genres) if own == genre] for genre in set(genres)]
    album = []
    while left:
        songs = max(left, key=lambda group: sum(plays[song] for song in group))
        left.remove(songs)
        for _ in range(min(2, len(songs))):
            album.append(max(songs, key=lambda song: plays[song]))
            songs.remove(album[-1])
    return album
