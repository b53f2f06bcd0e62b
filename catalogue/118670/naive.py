# size: 10
def solution(rc, operations):
    """Makes a new matrix for each operation, asking where each item comes from."""
    last_row, last_column = len(rc) - 1, len(rc[0]) - 1

    def source(operation, r, c):
        if operation == "ShiftRow":
            return rc[r - 1][c]
        if r == 0 and c > 0:
            return rc[r][c - 1]
        if c == last_column:
            return rc[r - 1][c]
        if r == last_row:
            return rc[r][c + 1]
        return rc[r + 1][c] if c == 0 else rc[r][c]

    for operation in operations:
        rc = [[source(operation, r, c) for c in range(last_column + 1)] for r in range(len(rc))]
    return rc
