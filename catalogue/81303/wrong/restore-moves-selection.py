# verdict: wrong-answer
def solution(n, k, cmd):
    rows, deleted = list(range(n)), []
    for command in cmd:
        if command == "C":
            deleted.append((k, rows.pop(k)))
            k = min(k, len(rows) - 1)
        elif command == "Z":
            rows.insert(*deleted.pop())
        else:
            k += int(command[2:]) * (1 if command[0] == "D" else -1)
    left = set(rows)
    return "".join("O" if row in left else "X" for row in range(n))
