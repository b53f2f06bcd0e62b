# size: 24
def solution(n, path, order):
    """Takes the cave apart from the end: the last room is a leaf for which no room waits."""
    left = set(range(n))
    for _ in range(n - 1):
        for room in left - {0}:
            is_leaf = sum(room in ends and set(ends) <= left for ends in path) == 1
            if is_leaf and not any(first == room and then in left for first, then in order):
                left.remove(room)
                break
    return left == {0}
