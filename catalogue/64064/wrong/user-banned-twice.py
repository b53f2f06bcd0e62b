# verdict: wrong-answer
import re
from itertools import product


def solution(user_id, banned_id):
    choices = [[user for user in user_id if re.fullmatch(banned.replace("*", "."), user)]
               for banned in banned_id]
    return len({frozenset(users) for users in product(*choices)})
