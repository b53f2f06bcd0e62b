# verdict: wrong-answer
def solution(record):
    texts = {"Enter": "님이 들어왔습니다.", "Leave": "님이 나갔습니다."}
    names, screen = {}, []
    for action, user, *name in map(str.split, record):
        if name:
            screen = [(name[0] if old == names.get(user) else old, text) for old, text in screen]
            names[user] = name[0]
        if action in texts:
            screen.append((names[user], texts[action]))
    return [name + text for name, text in screen]
