# verdict: wrong-answer
def solution(numbers, hand):
    at = {"L": (3, 0), "R": (3, 2)}
    thumbs = ""
    for number in numbers:
        row, column = divmod((number or 11) - 1, 3)
        allowed = ["L", "LR" if hand == "left" else "RL", "R"][column]
        thumbs += min(allowed, key=lambda t: abs(at[t][0] - row) + abs(at[t][1] - column))
        if column != 1:
            at[thumbs[-1]] = row, column
    return thumbs
