# verdict: memory-limit
def solution(k, room_number):
    is_taken = [False] * (k + 1)
    given = []
    for room in room_number:
        room = is_taken.index(False, room)
        is_taken[room] = True
        given.append(room)
    return given
