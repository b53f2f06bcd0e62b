# verdict: wrong-answer
def solution(routes):
    cameras = [-30000]
    for enters, leaves in sorted(routes, key=lambda route: route[1]):
        if enters > cameras[-1]:
            cameras.append(leaves)
    return len(cameras) - 1
