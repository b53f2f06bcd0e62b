# verdict: wrong-answer
def solution(today, terms, privacies):
    months = {term[0]: int(term[2:]) for term in terms}
    expired = []
    for number, privacy in enumerate(privacies, 1):
        years, month = divmod(int(privacy[5:7]) + months[privacy[-1]], 12)
        if f"{int(privacy[:4]) + years}.{month:02}.{privacy[8:10]}" <= today:
            expired.append(number)
    return expired
