# verdict: wrong-answer
def solution(n, times):
    desks = [[0, time] for time in times]
    for _ in range(n):
        desk = min(desks)
        desk[0] += desk[1]
    return max(desks)[0]
