# verdict: time-limit
def solution(m, n, h, w, drops):
    times = [[len(drops)] * n for _ in range(m)]
    for time, (r, c) in enumerate(drops):
        times[r][c] = time
    places = [[r, c] for r in range(m - h + 1) for c in range(n - w + 1)]
    return max(places, key=lambda p: min(min(row[p[1]:p[1] + w]) for row in times[p[0]:p[0] + h]))
