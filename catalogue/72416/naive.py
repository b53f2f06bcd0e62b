# size: 10
from itertools import product


def solution(sales, links):
    """Tries every choice of one employee from each team."""
    teams = {}
    for leader, member in links:
        teams.setdefault(leader, [leader]).append(member)
    return min(sum(sales[one - 1] for one in set(sent)) for sent in product(*teams.values()))
