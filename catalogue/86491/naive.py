# size: 7
from itertools import product


def solution(sizes):
    """Tries both ways for every card."""
    layouts = product(*[[(w, h), (h, w)] for w, h in sizes])
    return min(max(w for w, _ in cards) * max(h for _, h in cards) for cards in layouts)
