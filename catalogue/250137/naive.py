# size: 24
def solution(bandage, health, attacks):
    """Goes second by second."""
    needed, each, bonus = bandage
    damage_at = dict(attacks)
    left, streak = health, 0
    for second in range(1, max(damage_at) + 1):
        if second in damage_at:
            left, streak = left - damage_at[second], 0
            if left <= 0:
                return -1
            continue
        left, streak = left + each, streak + 1
        if streak == needed:
            left, streak = left + bonus, 0
        left = min(left, health)
    return left
