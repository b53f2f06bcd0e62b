# size: 8
from itertools import combinations


def solution(routes):
    """Tries ever larger sets of cameras at the points where cars enter."""
    for count in range(1, len(routes) + 1):
        for cameras in combinations({enters for enters, _ in routes}, count):
            if all(any(a <= camera <= b for camera in cameras) for a, b in routes):
                return count
