# verdict: runtime-error
from collections import Counter
from itertools import combinations


def solution(orders, course):
    answer = []
    for size in course:
        counts = Counter("".join(c) for order in orders for c in combinations(sorted(order), size))
        most = max(counts.values())
        answer += [menu for menu in counts if 2 <= counts[menu] == most]
    return sorted(answer)
