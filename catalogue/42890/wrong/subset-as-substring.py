# verdict: wrong-answer
def solution(relation):
    width = len(relation[0])
    keys = []
    for mask in range(1, 1 << width):
        name = "".join(str(c) for c in range(width) if mask >> c & 1)
        rows = {tuple(row[int(c)] for c in name) for row in relation}
        if len(rows) == len(relation) and not any(key in name for key in keys):
            keys.append(name)
    return len(keys)
