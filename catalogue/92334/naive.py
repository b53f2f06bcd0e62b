# size: 12
def solution(id_list, report, k):
    """Looks up every pair of users."""
    banned = [b for b in id_list if sum(f"{a} {b}" in report for a in id_list) >= k]
    return [sum(f"{a} {b}" in report for b in banned) for a in id_list]
