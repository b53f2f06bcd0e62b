# verdict: wrong-answer
def solution(cap, n, deliveries, pickups):
    distance = out = back = 0
    for house in range(n, 0, -1):
        out += deliveries[house - 1]
        back += pickups[house - 1]
        if out > 0 or back > 0:
            out -= cap
            back -= cap
            distance += 2 * house
    return distance
