# verdict: time-limit
def solution(k, room_number):
    given = {}
    for room in room_number:
        while room in given:
            room += 1
        given[room] = True
    return list(given)
