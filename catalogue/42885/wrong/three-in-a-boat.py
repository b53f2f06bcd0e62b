# verdict: wrong-answer
def solution(people, limit):
    people.sort()
    boats = 0
    while people:
        room = limit - people.pop()
        while people and people[0] <= room:
            room -= people.pop(0)
        boats += 1
    return boats
