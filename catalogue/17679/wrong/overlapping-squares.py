# verdict: wrong-answer
def solution(m, n, board):
    columns = [list(column)[::-1] for column in zip(*board)]
    while True:
        found = False
        for a, b in zip(columns, columns[1:]):
            for r in range(min(len(a), len(b)) - 1):
                if a[r] and a[r] == a[r + 1] == b[r] == b[r + 1]:
                    a[r] = a[r + 1] = b[r] = b[r + 1] = ""
                    found = True
        columns = [[block for block in column if block] for column in columns]
        if not found:
            return m * n - sum(map(len, columns))
