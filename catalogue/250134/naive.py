# size: 4
def routes(path, goal, floor):
    if path[-1] == goal:
        return [path]
    steps = [path[-1] + step for step in (1, -1, 1j, -1j)]
    return [route for cell in steps if cell in floor and cell not in path
            for route in routes(path + [cell], goal, floor)]


def fit(red, blue):
    turns = [(red[min(t, len(red) - 1)], blue[min(t, len(blue) - 1)]) for t in range(17)]
    return all(a != b and (b, a) != before for before, (a, b) in zip(turns, turns[1:]))


def solution(maze):
    """Lists each cart's routes on its own, and looks for two that fit together."""
    floor = {r + c * 1j: v for r, row in enumerate(maze) for c, v in enumerate(row) if v != 5}
    at = {value: cell for cell, value in floor.items()}
    reds, blues = routes([at[1]], at[3], floor), routes([at[2]], at[4], floor)
    return min((max(len(red), len(blue)) - 1 for red in reds for blue in blues if fit(red, blue)),
               default=0)
