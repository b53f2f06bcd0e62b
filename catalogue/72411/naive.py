# size: 6
from itertools import combinations


def solution(orders, course):
    """Asks each customer about every menu that the dishes allow."""
    dishes = sorted(set("".join(orders)))
    answer = []
    for size in course:
        menus = ["".join(menu) for menu in combinations(dishes, size)]
        counts = [sum(set(menu) <= set(order) for order in orders) for menu in menus]
        answer += [menu for menu, count in zip(menus, counts) if 2 <= count == max(counts)]
    return sorted(answer)
