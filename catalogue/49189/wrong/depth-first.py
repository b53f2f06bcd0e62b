# verdict: wrong-answer
def solution(n, edge):
    depths = {}

    def visit(node, depth):
        depths[node] = depth
        for a, b in edge:
            if node in (a, b) and a + b - node not in depths:
                visit(a + b - node, depth + 1)

    visit(1, 0)
    return list(depths.values()).count(max(depths.values()))
