# verdict: wrong-answer
import re


def solution(message, spoiler_ranges):
    shown = ""
    for word in re.finditer(r"\S+", message):
        if not any(s < word.end() and word.start() <= e for s, e in spoiler_ranges):
            shown += word[0] + " "
    return sum(word not in shown for word in set(message.split()))
