# verdict: runtime-error
from itertools import product


def solution(info, query):
    scores = {}
    for *has, score in map(str.split, info):
        for key in product(*[(word, "-") for word in has]):
            scores.setdefault(key, []).append(int(score))
    return [sum(score >= int(words[7]) for score in scores[tuple(words[::2])])
            for words in map(str.split, query)]
