# verdict: wrong-answer
def solution(cost, hint):
    def solving(held):
        return sum(min(row[:held.count(i) + 1]) for i, row in enumerate(cost, 1))

    held, paid = [], 0
    for price, *hints in hint:
        if price + solving(held + hints) < solving(held):
            held += hints
            paid += price
    return paid + solving(held)
