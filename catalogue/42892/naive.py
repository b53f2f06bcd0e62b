# size: 24
def orders(nodes):
    if not nodes:
        return [[], []]
    _, x, number = max(nodes)
    left = orders([node for node in nodes if node[1] < x])
    right = orders([node for node in nodes if node[1] > x])
    return [[number] + left[0] + right[0], left[1] + right[1] + [number]]


def solution(nodeinfo):
    """Splits the nodes at the highest one, again and again."""
    return orders([(y, x, number) for number, (x, y) in enumerate(nodeinfo, 1)])
