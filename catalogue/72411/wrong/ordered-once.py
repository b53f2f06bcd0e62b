# verdict: wrong-answer
from collections import Counter
from itertools import combinations


def solution(orders, course):
    answer = []
    for size in course:
        counts = Counter("".join(c) for order in orders for c in combinations(sorted(order), size))
        answer += [menu for menu in counts if counts[menu] == max(counts.values())]
    return sorted(answer)
