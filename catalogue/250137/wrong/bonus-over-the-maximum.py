# verdict: wrong-answer
def solution(bandage, health, attacks):
    needed, each, bonus = bandage
    left, before = health, 0
    for time, damage in attacks:
        pause, before = time - before - 1, time
        left = min(health, left + pause * each) + pause // needed * bonus - damage
        if left <= 0:
            return -1
    return left
