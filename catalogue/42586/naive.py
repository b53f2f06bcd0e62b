# size: 24
def solution(progresses, speeds):
    """Lives through the days."""
    releases = []
    while progresses:
        progresses = [done + speed for done, speed in zip(progresses, speeds)]
        count = 0
        while progresses and progresses[0] >= 100:
            del progresses[0], speeds[0]
            count += 1
        if count:
            releases.append(count)
    return releases
