# size: 40
def solution(new_id):
    """Takes the seven steps one after another."""
    text = "".join(one for one in new_id.lower() if one.isalnum() or one in "-_.")
    while ".." in text:
        text = text.replace("..", ".")
    text = text.strip(".") or "a"
    text = text[:15].rstrip(".")
    while len(text) <= 2:
        text += text[-1]
    return text
