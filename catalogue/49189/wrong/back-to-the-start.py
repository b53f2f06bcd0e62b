# verdict: wrong-answer
def solution(n, edge):
    edge += [[b, a] for a, b in edge]
    distance = [0] * (n + 1)
    queue = [1]
    for node in queue:
        for a, b in edge:
            if a == node and distance[b] == 0:
                distance[b] = distance[a] + 1
                queue.append(b)
    return distance.count(max(distance))
