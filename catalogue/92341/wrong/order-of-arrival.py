# verdict: wrong-answer
def solution(fees, records):
    total = {}
    for time, car, way in map(str.split, records):
        rest = 1439 - int(time[:2]) * 60 - int(time[3:])
        total[car] = total.get(car, 0) + (rest if way == "IN" else -rest)
    return [fees[1] - min(fees[0] - stay, 0) // fees[2] * fees[3] for stay in total.values()]
