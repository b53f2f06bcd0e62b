# verdict: time-limit
def solution(queue1, queue2):
    for moves in range(4 * len(queue1)):
        lead = sum(queue1) - sum(queue2)
        if lead == 0:
            return moves
        giver, taker = (queue1, queue2) if lead > 0 else (queue2, queue1)
        taker.append(giver.pop(0))
    return -1
