# size: 7
def solution(points, routes):
    """Moves all robots together, a second at a time. Each is its place and then its goals."""
    robots = [[tuple(points[number - 1]) for number in route] for route in routes]
    dangers = 0
    while robots:
        places = [robot[0] for robot in robots]
        dangers += sum(places.count(place) > 1 for place in set(places))
        robots = [robot for robot in robots if len(robot) > 1]
        for robot in robots:
            (r, c), (goal_r, goal_c) = robot[:2]
            steps = [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]
            robot[0] = min(steps, key=lambda step: abs(step[0] - goal_r) + abs(step[1] - goal_c))
            if robot[0] == robot[1]:
                del robot[0]
    return dangers
