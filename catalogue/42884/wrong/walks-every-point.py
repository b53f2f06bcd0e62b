# verdict: time-limit
def solution(routes):
    cameras = set()
    for enters, leaves in sorted(routes, key=lambda route: route[1]):
        if sum(point in cameras for point in range(enters, leaves + 1)) == 0:
            cameras.add(leaves)
    return len(cameras)
