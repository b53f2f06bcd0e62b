# size: 24
TIMES = [f"{minute:02}:{second:02}" for minute in range(60) for second in range(60)]


def solution(video_len, pos, op_start, op_end, commands):
    """Winds a tape of all the times from one reel to the other, a second at a time."""
    played = [time for time in TIMES if time <= pos]
    to_come = [time for time in reversed(TIMES) if pos < time <= video_len]
    for command in ["wait"] + commands:
        for _ in range(10):
            if command == "next" and to_come:
                played.append(to_come.pop())
            if command == "prev" and len(played) > 1:
                to_come.append(played.pop())
        while op_start <= played[-1] < op_end:
            played.append(to_come.pop())
    return played[-1]
