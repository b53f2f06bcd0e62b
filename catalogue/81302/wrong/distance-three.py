# verdict: wrong-answer
def solution(places):
    def finds(room, path):
        r, c = path[-1]
        if not (0 <= r < 5 and 0 <= c < 5) or room[r][c] == "X" or (r, c) in path[:-1]:
            return False
        if len(path) > 1 and room[r][c] == "P":
            return True
        steps = [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]
        return len(path) <= 3 and any(finds(room, path + [step]) for step in steps)

    cells = [(r, c) for r in range(5) for c in range(5)]
    return [int(not any(room[r][c] == "P" and finds(room, [(r, c)]) for r, c in cells))
            for room in places]
