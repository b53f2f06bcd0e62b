# size: 12
def solution(jobs):
    """Goes on a millisecond at a time while idle, and looks through all jobs for each choice."""
    left = [(length, request, number) for number, (request, length) in enumerate(jobs)]
    now, turnarounds = 0, []
    while left:
        ready = [job for job in left if job[1] <= now]
        if not ready:
            now += 1
            continue
        job = min(ready)
        left.remove(job)
        now += job[0]
        turnarounds.append(now - job[1])
    return sum(turnarounds) // len(jobs)
