# size: 24
def solution(bridge_length, weight, truck_weights):
    """Moves the whole bridge on, second by second."""
    bridge = [0] * bridge_length
    seconds = 0
    while truck_weights or any(bridge):
        seconds += 1
        bridge = bridge[1:] + [0]
        if truck_weights and sum(bridge) + truck_weights[0] <= weight:
            bridge[-1] = truck_weights.pop(0)
    return seconds
