# verdict: wrong-answer
def solution(bandage, health, attacks):
    needed, each, bonus = bandage
    left, before, streak = health, 0, 0
    for time, damage in attacks:
        pause, before = time - before - 1, time
        bonuses, streak = divmod(streak + pause, needed)
        left = min(health, left + pause * each + bonuses * bonus) - damage
        if left <= 0:
            return -1
    return left
