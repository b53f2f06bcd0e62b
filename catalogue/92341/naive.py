# size: 12
def solution(fees, records):
    """Goes through the day minute by minute, and buys a unit whenever the paid time is used up."""
    paid, left, inside = {}, {}, set()
    events = {}
    for time, car, _ in map(str.split, records):
        events.setdefault(int(time[:2]) * 60 + int(time[3:]), set()).add(car)
        left[car], paid[car] = fees[:2]
    for minute in range(23 * 60 + 59):
        inside ^= events.get(minute, set())
        for car in inside:
            if left[car] == 0:
                left[car] = fees[2]
                paid[car] += fees[3]
            left[car] -= 1
    return [paid[car] for car in sorted(paid)]
