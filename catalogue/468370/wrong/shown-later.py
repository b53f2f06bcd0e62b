# verdict: wrong-answer
import re


def solution(message, spoiler_ranges):
    known, important = set(), 0
    for word in re.finditer(r"\S+", message):
        is_covered = any(s < word.end() and word.start() <= e for s, e in spoiler_ranges)
        important += is_covered and word[0] not in known
        known.add(word[0])
    return important
