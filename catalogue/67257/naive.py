# size: 24
from itertools import permutations


def solution(expression):
    """Surrounds each operator with more brackets the weaker it is, and lets Python calculate."""
    prizes = []
    for order in permutations("+-*"):
        text = expression
        for depth, sign in enumerate(order):
            text = text.replace(sign, ")" * depth + sign + "(" * depth)
        prizes.append(abs(eval(f"(({text}))")))
    return max(prizes)
