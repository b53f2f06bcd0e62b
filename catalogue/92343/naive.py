# size: 15
def solution(info, edges):
    """Tries each waiting node as the next one."""
    def visit(node, waiting, sheep, wolves):
        sheep, wolves = sheep + 1 - info[node], wolves + info[node]
        if wolves >= sheep:
            return 0
        waiting = waiting | {child for parent, child in edges if parent == node}
        return max([sheep] + [visit(one, waiting - {one}, sheep, wolves) for one in waiting])

    return visit(0, set(), 0, 0)
