# verdict: time-limit
def solution(prices):
    held = [0] * len(prices)
    for i, price in enumerate(prices):
        for later in prices[i + 1:]:
            held[i] += 1
            if later < price:
                break
    return held
