# verdict: wrong-answer
from collections import Counter


def solution(words, queries):
    counts = Counter()
    for word in words:
        for hidden in range(1, len(word)):
            counts.update(["?" * hidden + word[hidden:], word[:-hidden] + "?" * hidden])
    return [counts[query] for query in queries]
