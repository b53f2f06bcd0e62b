# verdict: wrong-answer
import re


def solution(new_id):
    text = re.sub(r"\.+", ".", re.sub(r"[^\w.-]", "", new_id.lower()))
    text = text.strip(".")[:15] or "a"
    return text.ljust(3, text[-1])
