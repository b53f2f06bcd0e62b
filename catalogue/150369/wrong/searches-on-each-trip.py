# verdict: time-limit
def solution(cap, n, deliveries, pickups):
    distance = 0
    while any(deliveries) or any(pickups):
        distance += 2 * max(i + 1 for i in range(n) if deliveries[i] or pickups[i])
        for boxes in deliveries, pickups:
            room = cap
            for i in reversed(range(n)):
                taken = min(room, boxes[i])
                boxes[i] -= taken
                room -= taken
    return distance
