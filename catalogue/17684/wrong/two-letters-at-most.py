# verdict: wrong-answer
from string import ascii_uppercase


def solution(msg):
    words, indexes = list(ascii_uppercase), []
    while msg:
        length = 2 if msg[:2] in words else 1
        indexes.append(words.index(msg[:length]) + 1)
        words.append(msg[:length + 1])
        msg = msg[length:]
    return indexes
