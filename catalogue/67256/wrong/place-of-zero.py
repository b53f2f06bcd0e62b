# verdict: wrong-answer
def solution(numbers, hand):
    at = {"L": (3, 0), "R": (3, 2)}
    thumbs = ""
    for number in numbers:
        row, column = divmod(number - 1, 3)
        allowed = "L" if number in (1, 4, 7) else "R" if number in (3, 6, 9) else "LR"
        thumbs += min(allowed[::1 if hand == "left" else -1],
                      key=lambda t: abs(at[t][0] - row) + abs(at[t][1] - column))
        at[thumbs[-1]] = row, column
    return thumbs
