# size: 6
def solution(N, number):
    """Runs every program of a stack calculator, those with the fewest digits first."""
    stacks = [set() for _ in range(9)]
    stacks[0].add(())
    for used in range(1, 9):
        todo = [stack + (int(str(N) * (used - before)),)
                for before in range(used) for stack in stacks[before]]
        while todo:
            stack = todo.pop()
            if stack == (number,):
                return used
            if stack not in stacks[used]:
                stacks[used].add(stack)
                if len(stack) > 1:
                    a, b = stack[-2:]
                    results = [a + b, a - b, a * b] + ([a // b] if b else [])
                    todo += [stack[:-2] + (result,) for result in results]
    return -1
