# verdict: wrong-answer
def solution(food_times, k):
    if sum(food_times) <= k:
        return -1
    left = sorted((time, food) for food, time in enumerate(food_times, 1))[::-1]
    turns = 0
    while (left[-1][0] - turns) * len(left) < k:
        k -= (left[-1][0] - turns) * len(left)
        turns = left.pop()[0]
    return sorted(food for _, food in left)[k % len(left)]
