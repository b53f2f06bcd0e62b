# verdict: wrong-answer
from itertools import accumulate


def seconds_of(clock):
    return int(clock[:2]) * 3600 + int(clock[3:5]) * 60 + int(clock[6:])


def solution(play_time, adv_time, logs):
    play, length = seconds_of(play_time), seconds_of(adv_time)
    changes = [0] * (play + 2)
    for log in logs:
        changes[seconds_of(log[:8])] += 1
        changes[seconds_of(log[9:]) + 1] -= 1
    watched = [0, *accumulate(accumulate(changes))]
    starts = range(play - length + 1)
    best = max(starts, key=lambda at: watched[at + length] - watched[at])
    return f"{best // 3600:02}:{best // 60 % 60:02}:{best % 60:02}"
