# verdict: runtime-error
def orders(nodes):
    if not nodes:
        return [[], []]
    at = nodes.index(max(nodes, key=lambda node: node[1]))
    left, right = orders(nodes[:at]), orders(nodes[at + 1:])
    return [[nodes[at][2]] + left[0] + right[0], left[1] + right[1] + [nodes[at][2]]]


def solution(nodeinfo):
    return orders(sorted((x, y, number) for number, (x, y) in enumerate(nodeinfo, 1)))
