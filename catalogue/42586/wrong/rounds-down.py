# verdict: wrong-answer
from itertools import accumulate, groupby


def solution(progresses, speeds):
    days = [(100 - done) // speed for done, speed in zip(progresses, speeds)]
    return [len(list(group)) for _, group in groupby(accumulate(days, max))]
