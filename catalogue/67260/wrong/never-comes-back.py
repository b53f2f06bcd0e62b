# verdict: wrong-answer
def solution(n, path, order):
    waits_for = {later: earlier for earlier, later in order}
    seen = [] if 0 in waits_for else [0]
    for room in seen:
        for a, b in path + [ends[::-1] for ends in path]:
            if a == room and b not in seen and waits_for.get(b, 0) in seen:
                seen.append(b)
    return len(seen) == n
