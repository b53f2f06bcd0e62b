# size: 20
import re


def solution(s):
    """The earlier an element is, the more sets hold it."""
    numbers = [int(text) for text in re.findall(r"\d+", s)]
    return sorted(set(numbers), key=numbers.count, reverse=True)
