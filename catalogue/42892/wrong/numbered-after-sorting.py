# verdict: wrong-answer
def orders(nodes):
    if not nodes:
        return [[], []]
    number, x = nodes[0]
    left, right = orders([n for n in nodes if n[1] < x]), orders([n for n in nodes if n[1] > x])
    return [[number] + left[0] + right[0], left[1] + right[1] + [number]]


def solution(nodeinfo):
    nodeinfo.sort(key=lambda node: -node[1])
    return orders([(number, x) for number, (x, _) in enumerate(nodeinfo, 1)])
