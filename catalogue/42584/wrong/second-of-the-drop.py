# verdict: wrong-answer
def solution(prices):
    count = len(prices)
    return [next((j for j in range(i + 1, count) if prices[j] < price), count) - i - 1
            for i, price in enumerate(prices)]
