# verdict: wrong-answer
def solution(info, edges, seen=(0,)):
    wolves = sum(info[node] for node in seen)
    sheep = len(seen) - wolves
    if wolves > sheep:
        return 0
    return max([sheep] + [solution(info, edges, (*seen, child))
                          for parent, child in edges if parent in seen and child not in seen])
