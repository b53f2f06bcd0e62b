# size: 24
import re


def solution(str1, str2):
    """Crosses each pair of the first text off the second text's list."""
    first, second = (re.findall("(?=([a-z]{2}))", text.lower()) for text in (str1, str2))
    common = 0
    for pair in first:
        if pair in second:
            second.remove(pair)
            common += 1
    return common * 65536 // len(first + second) if first + second else 65536
