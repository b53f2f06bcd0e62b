# verdict: runtime-error
import re


def solution(new_id):
    text = re.sub(r"\.+", ".", re.sub(r"[^\w.-]", "", new_id.lower()))
    if text[0] == ".":
        text = text[1:]
    text = text[:15].rstrip(".") or "a"
    return text.ljust(3, text[-1])
