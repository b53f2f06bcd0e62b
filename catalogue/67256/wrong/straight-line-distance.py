# verdict: wrong-answer
import math


def solution(numbers, hand):
    at = {"L": (3, 0), "R": (3, 2)}
    thumbs = ""
    for number in numbers:
        key = divmod((number or 11) - 1, 3)
        allowed = ["L", "LR" if hand == "left" else "RL", "R"][key[1]]
        thumbs += min(allowed, key=lambda t: math.dist(at[t], key))
        at[thumbs[-1]] = key
    return thumbs
