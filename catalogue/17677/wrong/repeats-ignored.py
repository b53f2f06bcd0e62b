# verdict: wrong-answer
import re


def solution(str1, str2):
    a, b = (set(re.findall("(?=([a-z]{2}))", s.lower())) for s in (str1, str2))
    return len(a & b) * 65536 // len(a | b) if a | b else 65536
