# size: 3
import math


def solution(signals):
    """Writes each light out as the bits of a number, a second a bit, and overlays them."""
    length = math.prod({sum(signal) for signal in signals})
    together = -1
    for green, yellow, red in signals:
        cycle = "0" * red + "1" * yellow + "0" * green
        together &= int(cycle * (length // len(cycle)), 2)
    return (together & -together).bit_length() or -1
