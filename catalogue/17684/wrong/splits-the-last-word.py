# verdict: wrong-answer
from string import ascii_uppercase


def solution(msg):
    words, indexes = list(ascii_uppercase), []
    while msg:
        length = 1
        while length + 1 < len(msg) and msg[:length + 1] in words:
            length += 1
        indexes.append(words.index(msg[:length]) + 1)
        words.append(msg[:length + 1])
        msg = msg[length:]
    return indexes
