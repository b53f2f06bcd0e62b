# verdict: wrong-answer
def solution(routes):
    cameras = [-30001]
    for enters, leaves in sorted(routes):
        if enters > cameras[-1]:
            cameras.append(leaves)
    return len(cameras) - 1
