# verdict: wrong-answer
def solution(fees, records):
    since, total = {}, {}
    for time, car, way in map(str.split, records):
        now = int(time[:2]) * 60 + int(time[3:])
        total[car] = total.get(car, 0) + (now - since[car] if way == "OUT" else 0)
        since[car] = now if way == "IN" else 0
    minutes = [total[car] + (1439 - since[car] if since[car] else 0) for car in sorted(total)]
    return [fees[1] - min(fees[0] - stay, 0) // fees[2] * fees[3] for stay in minutes]
