# verdict: wrong-answer
from os.path import commonprefix


def solution(words):
    words.sort()
    shared = [0] + [len(commonprefix(pair)) for pair in zip(words, words[1:])] + [0]
    return sum(max(pair) + 1 for pair in zip(shared, shared[1:]))
