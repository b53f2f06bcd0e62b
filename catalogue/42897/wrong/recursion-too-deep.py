# verdict: runtime-error
def solution(money):
    known = {}

    def best_of(first, last):
        if last < first:
            return 0
        if (first, last) not in known:
            known[first, last] = max(best_of(first, last - 1),
                                     best_of(first, last - 2) + money[last])
        return known[first, last]

    return max(best_of(1, len(money) - 1), best_of(0, len(money) - 2))
