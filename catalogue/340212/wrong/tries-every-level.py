# verdict: time-limit
def solution(diffs, times, limit):
    level = 1
    while sum(max(d - level, 0) * (t + before) + t
              for d, t, before in zip(diffs, times, [0] + times)) > limit:
        level += 1
    return level
