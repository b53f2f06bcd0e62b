# verdict: wrong-answer
def solution(k, dungeons):
    done = 0
    for need, spent in sorted(dungeons, key=lambda dungeon: dungeon[1]):
        if k >= need:
            k -= spent
            done += 1
    return done
