# verdict: wrong-answer
def solution(maze):
    at = {v: (r, c) for r, row in enumerate(maze) for c, v in enumerate(row)}
    floor = {(r, c) for r, row in enumerate(maze) for c, v in enumerate(row) if v != 5}

    def steps(path, goal):
        r, c = path[-1]
        near = {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)}
        return {goal} if (r, c) == goal else (near & floor) - set(path)

    states = [([at[1]], [at[2]])]
    while states:
        for red, blue in states:
            if (red[-1], blue[-1]) == (at[3], at[4]):
                return len(red) - 1
        states = [(red + [a], blue + [b]) for red, blue in states
                  for a in steps(red, at[3]) for b in steps(blue, at[4])
                  if (a != b or b == at[4]) and (a, b) != (blue[-1], red[-1])]
    return 0
