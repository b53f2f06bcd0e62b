# verdict: wrong-answer
def solution(relation):
    width = len(relation[0])
    keys = []
    for mask in range(1, 1 << width):
        rows = {tuple(row[c] for c in range(width) if mask >> c & 1) for row in relation}
        if len(rows) == len(relation) and not any(key & mask for key in keys):
            keys.append(mask)
    return len(keys)
