# verdict: wrong-answer
import re


def solution(files):
    def rank(name):
        return re.match(r"\D+", name)[0].lower(), int(re.sub(r"\D", "", name))

    return sorted(files, key=rank)
