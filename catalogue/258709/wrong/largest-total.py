# verdict: wrong-answer
def solution(dice):
    order = sorted(range(1, len(dice) + 1), key=lambda i: -sum(dice[i - 1]))
    return sorted(order[:len(dice) // 2])
