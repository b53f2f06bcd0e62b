# size: 20
def solution(food_times, k):
    """Writes down every bite."""
    bites = [food for turn in range(max(food_times))
             for food, time in enumerate(food_times, 1) if time > turn]
    return bites[k] if k < len(bites) else -1
