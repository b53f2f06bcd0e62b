# verdict: wrong-answer
from os.path import commonprefix


def solution(words):
    words.sort()
    others = words[1:] + [words[-2]]
    return sum(min(len(pair[0]), len(commonprefix(pair)) + 1) for pair in zip(words, others))
