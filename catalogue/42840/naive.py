# size: 60
def solution(answers):
    """Works each guess out from the question's number."""
    scores = {1: 0, 2: 0, 3: 0}
    for i, answer in enumerate(answers):
        scores[1] += answer == i % 5 + 1
        scores[2] += answer == ([1, 3, 4, 5][i // 2 % 4] if i % 2 else 2)
        scores[3] += answer == [3, 1, 2, 4, 5][i // 2 % 5]
    return [p for p in scores if all(scores[p] >= other for other in scores.values())]
