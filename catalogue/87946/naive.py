# size: 6
def solution(k, dungeons):
    """Tries each open dungeon as the next one."""
    return max((1 + solution(k - spent, dungeons[:i] + dungeons[i + 1:])
                for i, (need, spent) in enumerate(dungeons) if k >= need), default=0)
