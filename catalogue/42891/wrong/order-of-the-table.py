# verdict: wrong-answer
def solution(food_times, k):
    if sum(food_times) <= k:
        return -1
    foods = sorted((time, food) for food, time in enumerate(food_times, 1))
    turns = 0
    for at, (time, _) in enumerate(foods):
        left = len(foods) - at
        if (time - turns) * left > k:
            return foods[at + k % left][1]
        k -= (time - turns) * left
        turns = time
