# verdict: wrong-answer
def solution(k, dungeons):
    return max((1 + solution(k - spent, dungeons[:i] + dungeons[i + 1:])
                for i, (need, spent) in enumerate(dungeons) if k > need), default=0)
