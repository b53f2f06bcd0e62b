# verdict: wrong-answer
def solution(k, room_number):
    after = {}
    given = []
    for wish in room_number:
        room = after.get(wish, wish)
        after[wish] = after[room] = room + 1
        given.append(room)
    return given
