# verdict: wrong-answer
def solution(coin, cards):
    n = len(cards)
    hand, drawn = set(cards[:n // 3]), set()
    reached = 1
    for at in range(n // 3, n, 2):
        drawn |= set(cards[at:at + 2])
        for price, ones, others in (0, hand, hand), (1, hand, drawn), (2, drawn, drawn):
            card = next((card for card in ones if n + 1 - card in others), None)
            if card and (coin > 0 or price == 0):
                ones.remove(card)
                others.remove(n + 1 - card)
                coin -= price
                break
        else:
            return reached
        reached += 1
    return reached
