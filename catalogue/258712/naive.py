# size: 10
from itertools import combinations


def solution(friends, gifts):
    """Reads the whole record again for each pair."""
    def standing(one, other):
        given = sum(gift.startswith(one + " ") for gift in gifts)
        taken = sum(gift.endswith(" " + one) for gift in gifts)
        return gifts.count(one + " " + other), given - taken

    winners = []
    for a, b in combinations(friends, 2):
        if standing(a, b) != standing(b, a):
            winners.append(a if standing(a, b) > standing(b, a) else b)
    return max(winners.count(name) for name in friends)
