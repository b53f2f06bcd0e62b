# size: 24
def solution(prices):
    """Counts the seconds that begin with no lower price so far."""
    return [sum(min(prices[i:j]) == price for j in range(i + 1, len(prices)))
            for i, price in enumerate(prices)]
