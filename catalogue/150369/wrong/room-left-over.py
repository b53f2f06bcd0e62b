# verdict: wrong-answer
def solution(cap, n, deliveries, pickups):
    trips = [(max(pair) + cap - 1) // cap for pair in zip(deliveries, pickups)]
    return sum(2 * house * count for house, count in enumerate(trips, 1))
