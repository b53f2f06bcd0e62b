# verdict: wrong-answer
def solution(today, terms, privacies):
    months = {term[0]: int(term[2:]) for term in terms}
    expired = []
    for number, privacy in enumerate(privacies, 1):
        year, month = int(privacy[:4]), int(privacy[5:7]) + months[privacy[-1]]
        if month > 12:
            year, month = year + 1, month - 12
        if f"{year}.{month:02}.{privacy[8:10]}" <= today:
            expired.append(number)
    return expired
