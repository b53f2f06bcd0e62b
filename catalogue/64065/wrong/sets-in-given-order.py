# verdict: wrong-answer
import re


def solution(s):
    return list(dict.fromkeys(map(int, re.findall(r"\d+", s))))
