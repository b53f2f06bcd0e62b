# size: 5
import re
from itertools import permutations


def solution(user_id, banned_id):
    """Tries every order of every choice of users."""
    pattern = re.compile(" ".join(banned_id).replace("*", "[a-z0-9]"))
    return len({frozenset(users) for users in permutations(user_id, len(banned_id))
                if pattern.fullmatch(" ".join(users))})
