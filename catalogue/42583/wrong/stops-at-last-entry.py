# verdict: wrong-answer
def solution(bridge_length, weight, truck_weights):
    bridge = [0] * bridge_length
    seconds = 0
    while truck_weights:
        seconds += 1
        bridge.pop(0)
        bridge.append(truck_weights.pop(0) if sum(bridge) + truck_weights[0] <= weight else 0)
    return seconds
