# verdict: wrong-answer
def solution(food_times, k):
    if sum(food_times) < k:
        return -1
    food = 0
    for _ in range(k):
        food_times[food] -= 1
        food = (food + 1) % len(food_times)
        while food_times[food] == 0 and any(food_times):
            food = (food + 1) % len(food_times)
    return food + 1
