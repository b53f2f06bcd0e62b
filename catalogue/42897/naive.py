# size: 9
def solution(money):
    """Tries every set of houses that has no two neighbours on the circle."""
    count = len(money)
    return max(sum(amount for house, amount in enumerate(money) if robbed >> house & 1)
               for robbed in range(1 << count)
               if not robbed & (robbed << 1 | robbed >> count - 1))
