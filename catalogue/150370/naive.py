# size: 24
def solution(today, terms, privacies):
    """Turns the calendar month by month, and compares dates as text."""
    periods = dict(term.split() for term in terms)
    expired = []
    for number, privacy in enumerate(privacies, 1):
        date, kind = privacy.split()
        year, month, day = map(int, date.split("."))
        for _ in range(int(periods[kind])):
            year, month = (year + 1, 1) if month == 12 else (year, month + 1)
        if f"{year}.{month:02}.{day:02}" <= today:
            expired.append(number)
    return expired
