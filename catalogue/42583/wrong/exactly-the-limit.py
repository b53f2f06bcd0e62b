# verdict: wrong-answer
def solution(bridge_length, weight, truck_weights):
    bridge = [0] * bridge_length
    seconds = 0
    while truck_weights:
        seconds += 1
        bridge.pop(0)
        fits = not any(bridge) or sum(bridge) + truck_weights[0] < weight
        bridge.append(truck_weights.pop(0) if fits else 0)
    return seconds + bridge_length
