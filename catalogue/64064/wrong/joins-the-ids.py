# verdict: wrong-answer
import re
from itertools import permutations


def solution(user_id, banned_id):
    pattern = re.compile(" ".join(banned_id).replace("*", r"\w"))
    return len({"".join(sorted(users)) for users in permutations(user_id, len(banned_id))
                if pattern.fullmatch(" ".join(users))})
