# verdict: wrong-answer
def solution(progresses, speeds):
    releases, latest = [], 0
    for done, speed in zip(progresses, speeds):
        days = (99 - done) // speed + 1
        if days >= latest:
            releases.append(0)
            latest = days
        releases[-1] += 1
    return releases
