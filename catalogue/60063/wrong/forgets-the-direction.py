# verdict: wrong-answer
def solution(board):
    n = len(board)
    free = {(r, c) for r in range(n) for c in range(n) if not board[r][c]}
    queue, seen = [((0, 0), (0, 1), 0)], set()
    for a, b, seconds in queue:
        if a not in free or b not in free or a in seen:
            continue
        seen.add(a)
        if b == (n - 1, n - 1):
            return seconds
        for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
            c, d = (a[0] + dr, a[1] + dc), (b[0] + dr, b[1] + dc)
            queue.append((c, d, seconds + 1))
            if c != b and d != a and c in free and d in free:
                queue += [(*sorted(pair), seconds + 1) for pair in ((a, c), (b, d))]
    return -1
