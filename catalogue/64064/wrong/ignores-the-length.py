# verdict: wrong-answer
import re
from itertools import permutations


def solution(user_id, banned_id):
    patterns = [banned.replace("*", ".") for banned in banned_id]
    return len({frozenset(users) for users in permutations(user_id, len(banned_id))
                if all(map(re.match, patterns, users))})
