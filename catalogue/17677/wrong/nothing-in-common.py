# verdict: wrong-answer
import re
from collections import Counter


def solution(str1, str2):
    a, b = (Counter(re.findall("(?=([a-z]{2}))", s.lower())) for s in (str1, str2))
    return sum((a & b).values()) * 65536 // sum((a | b).values()) if a & b else 65536
