# verdict: wrong-answer
import re


def solution(new_id):
    text = re.sub(r"[^\w.-]", "", new_id.lower()).replace("..", ".")
    text = text.strip(".")[:15].rstrip(".") or "a"
    return text.ljust(3, text[-1])
