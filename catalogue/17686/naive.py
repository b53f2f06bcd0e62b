# size: 24
import re


def solution(files):
    """Takes out the first of the least names, again and again."""
    def rank(name):
        head, number = re.match(r"(\D+)(\d+)", name).groups()
        return head.upper(), number.zfill(5)

    answer = []
    while files:
        answer.append(min(files, key=rank))
        files.remove(answer[-1])
    return answer
