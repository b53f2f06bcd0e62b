# size: 24
def solution(k, room_number):
    """Knocks on one door after another."""
    given = []
    for room in room_number:
        while room in given:
            room += 1
        given.append(room)
    return given
