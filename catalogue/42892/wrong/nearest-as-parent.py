# verdict: wrong-answer
def solution(nodeinfo):
    children = {}
    for number, (x, y) in sorted(enumerate(nodeinfo, 1), key=lambda node: node[1]):
        above = [(b, abs(a - x), i) for i, (a, b) in enumerate(nodeinfo, 1) if b > y]
        children.setdefault(min(above)[2] if above else 0, []).append(number)
    before, after = [], []

    def walk(node):
        for child in children.get(node, []):
            before.append(child)
            walk(child)
            after.append(child)

    walk(0)
    return [before, after]
