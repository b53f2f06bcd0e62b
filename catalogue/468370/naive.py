# size: 20
import re


def solution(message, spoiler_ranges):
    """Clicks the ranges one by one."""
    hidden = {i for start, end in spoiler_ranges for i in range(start, end + 1)}
    words = [(found[0], set(range(*found.span()))) for found in re.finditer(r"\S+", message)]
    known = [word for word, places in words if not places & hidden]
    important = 0
    for start, end in spoiler_ranges:
        hidden -= set(range(start, end + 1))
        for word, places in words:
            if not places & hidden and word not in known:
                known.append(word)
                important += 1
    return important
