# size: 40
from string import ascii_uppercase


def solution(msg):
    """Holds every word of the dictionary against the start of what is left."""
    words, indexes = list(ascii_uppercase), []
    while msg:
        word = max(filter(msg.startswith, words), key=len)
        indexes.append(words.index(word) + 1)
        msg = msg[len(word):]
        words.append(word + msg[:1])
    return indexes
