# size: 12
def solution(cap, n, deliveries, pickups):
    """Lists every box, and drives each trip with the farthest ones."""
    out = [house + 1 for house in range(n) for _ in range(deliveries[house])]
    back = [house + 1 for house in range(n) for _ in range(pickups[house])]
    distance = 0
    while out or back:
        distance += 2 * max(out + back)
        out, back = out[:-cap], back[:-cap]
    return distance
