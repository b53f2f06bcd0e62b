# size: 24
def solution(record):
    """Rewrites the messages on the screen after every line."""
    screen = []
    for line in record:
        action, user, *nickname = line.split()
        if action == "Enter":
            screen.append([user, "", "님이 들어왔습니다."])
        if action == "Leave":
            shown = next(name for owner, name, _ in screen if owner == user)
            screen.append([user, shown, "님이 나갔습니다."])
        for message in screen:
            if nickname and message[0] == user:
                message[1] = nickname[0]
    return [name + text for _, name, text in screen]
