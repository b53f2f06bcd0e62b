# size: 8
def solution(users, emoticons):
    """Keeps every list of the users' bills that the emoticons so far can lead to."""
    bills = {(0,) * len(users)}
    for price in emoticons:
        bills = {tuple(paid + price * (100 - off) // 100 * (off >= rate)
                       for paid, (rate, _) in zip(bill, users))
                 for bill in bills for off in (10, 20, 30, 40)}
    buyers = [[paid for paid, (_, limit) in zip(bill, users) if paid < limit] for bill in bills]
    fewest = min(map(len, buyers))
    return [len(users) - fewest, max(sum(paid) for paid in buyers if len(paid) == fewest)]
