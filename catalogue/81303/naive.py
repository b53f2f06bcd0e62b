# size: 24
def solution(n, k, cmd):
    """Lists the remaining rows anew for each command."""
    deleted = []
    for command in cmd:
        above = [row for row in range(k - 1, -1, -1) if row not in deleted]
        below = [row for row in range(k + 1, n) if row not in deleted]
        if command == "C":
            deleted.append(k)
            k = (below or above)[0]
        elif command == "Z":
            deleted.pop()
        else:
            k = (above if command[0] == "U" else below)[int(command[2:]) - 1]
    return "".join("X" if row in deleted else "O" for row in range(n))
