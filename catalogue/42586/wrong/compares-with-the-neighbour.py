# verdict: wrong-answer
def solution(progresses, speeds):
    releases, before = [], 0
    for done, speed in zip(progresses, speeds):
        days = (99 - done) // speed + 1
        if days > before:
            releases.append(0)
        before = days
        releases[-1] += 1
    return releases
