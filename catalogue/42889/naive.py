# size: 24
from fractions import Fraction


def solution(N, stages):
    """Counts the players anew for each stage."""
    def rate(stage):
        reached = [at for at in stages if at >= stage]
        return Fraction(reached.count(stage), len(reached)) if reached else 0

    return sorted(range(1, N + 1), key=lambda stage: (-rate(stage), stage))
