# verdict: wrong-answer
def solution(prices):
    last = len(prices) - 1
    return [next((j for j in range(i + 1, last) if prices[j] <= price), last) - i
            for i, price in enumerate(prices)]
