# verdict: runtime-error
import re

NAMES = "zero one two three four five six seven eight nine".split()


def solution(s):
    return int(re.sub("[a-z]+", lambda word: str(NAMES.index(word[0])), s))
