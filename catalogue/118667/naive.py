# size: 10
def solution(queue1, queue2):
    """Searches every state of the two queues, nearest first."""
    states, seen, moves = {(tuple(queue1), tuple(queue2))}, set(), 0
    while states:
        if any(sum(one) == sum(two) for one, two in states):
            return moves
        seen |= states
        states = {state for one, two in states
                  for state in ((one[1:], two + one[:1]), (one + two[:1], two[1:]))} - seen
        moves += 1
    return -1
