# size: 2
def solution(coin, cards):
    """Plays every game: each way to keep the two cards, and each pair to give up."""
    n = len(cards)
    games = {(frozenset(cards[:n // 3]), coin)}
    reached = 1
    for a, b in zip(cards[n // 3::2], cards[n // 3 + 1::2]):
        games = {(hand.union(kept), coins - len(kept)) for hand, coins in games
                 for kept in ([], [a], [b], [a, b]) if len(kept) <= coins}
        games = {(hand - {card, n + 1 - card}, coins) for hand, coins in games
                 for card in hand if n + 1 - card in hand}
        reached += bool(games)
    return reached
