# verdict: wrong-answer
import re


def solution(new_id):
    text = re.sub(r"\.+", ".", re.sub(r"[^a-z0-9.-_-]", "", new_id.lower()))
    text = text.strip(".")[:15].rstrip(".") or "a"
    return text.ljust(3, text[-1])
