# verdict: wrong-answer
from heapq import heappop, heappush


def solution(board):
    side, seen, heap = len(board), set(), [(0, 0, 0, (0, 1))]
    while heap:
        cost, r, c, way = heappop(heap)
        if r == c == side - 1:
            return cost
        if 0 <= r < side and 0 <= c < side and not board[r][c] and (r, c, way) not in seen:
            seen.add((r, c, way))
            for to in (0, 1), (1, 0), (0, -1), (-1, 0):
                heappush(heap, (cost + (100 if to == way else 600), r + to[0], c + to[1], to))
