# verdict: wrong-answer
import re


def solution(s):
    return [int(text) for text in sorted(set(re.findall(r"\d+", s)), key=s.count, reverse=True)]
