# verdict: time-limit
def solution(stones, k):
    friends = largest = max(stones[:k])
    for at in range(k, len(stones)):
        if stones[at - k] == largest:
            largest = max(stones[at - k + 1:at + 1])
        largest = max(largest, stones[at])
        friends = min(friends, largest)
    return friends
