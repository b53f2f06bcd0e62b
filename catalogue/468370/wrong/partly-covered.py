# verdict: wrong-answer
import re


def solution(message, spoiler_ranges):
    shown = set()
    for word in re.finditer(r"\S+", message):
        if not any(s <= word.start() <= e or s < word.end() <= e + 1 for s, e in spoiler_ranges):
            shown.add(word[0])
    return len(set(message.split()) - shown)
