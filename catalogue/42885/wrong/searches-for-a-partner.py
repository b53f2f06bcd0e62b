# verdict: time-limit
def solution(people, limit):
    people.sort(reverse=True)
    is_gone = [False] * len(people)
    boats = 0
    for i, weight in enumerate(people):
        if is_gone[i]:
            continue
        boats += 1
        for j in range(i + 1, len(people)):
            if not is_gone[j] and weight + people[j] <= limit:
                is_gone[j] = True
                break
    return boats
