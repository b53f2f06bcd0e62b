# verdict: wrong-answer
from collections import Counter


def solution(str1, str2):
    texts = [[c for c in s.lower() if c.isalpha()] for s in (str1, str2)]
    a, b = (Counter(zip(text, text[1:])) for text in texts)
    return sum((a & b).values()) * 65536 // sum((a | b).values()) if a | b else 65536
