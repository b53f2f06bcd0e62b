# verdict: wrong-answer
def solution(bandage, health, attacks):
    needed, each, bonus = bandage
    left, before = health, 0
    for time, damage in attacks:
        pause, before = time - before - 1, time
        left = min(health, left + pause * each + (bonus if pause >= needed else 0)) - damage
        if left <= 0:
            return -1
    return left
