# verdict: time-limit
def solution(land):
    best = 0
    for column in range(len(land[0])):
        reached = [(y, column) for y, row in enumerate(land) if row[column]]
        left = [row[:column] + [0] + row[column + 1:] for row in land]
        for y, x in reached:
            for row, at in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
                if 0 <= row < len(land) and 0 <= at < len(land[0]) and left[row][at]:
                    left[row][at] = 0
                    reached.append((row, at))
        best = max(best, len(reached))
    return best
