# verdict: wrong-answer
from collections import Counter


def solution(points, routes):
    visits = Counter()
    for route in routes:
        place = list(points[route[0] - 1])
        path = [tuple(place)]
        for number in route[1:]:
            for axis in 0, 1:
                while gap := points[number - 1][axis] - place[axis]:
                    place[axis] += 1 if gap > 0 else -1
                    path.append(tuple(place))
        visits.update(enumerate(path))
    return sum(count - 1 for count in visits.values())
