# verdict: wrong-answer
def solution(fees, records):
    times = {}
    for time, car, _ in map(str.split, records):
        times.setdefault(car, []).append(int(time[:2]) * 60 + int(time[3:]))
    return [sum(fees[1] - min(fees[0] - end + start, 0) // fees[2] * fees[3]
                for start, end in zip(own[::2], own[1::2] + [1439]))
            for _, own in sorted(times.items())]
