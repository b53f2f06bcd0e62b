# verdict: wrong-answer
def solution(people, limit):
    people.sort()
    at = boats = 0
    while at < len(people):
        at += 2 if at + 1 < len(people) and people[at] + people[at + 1] <= limit else 1
        boats += 1
    return boats
