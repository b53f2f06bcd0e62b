/** LeetCode's node of a list. */
class ListNode {
  int val;
  ListNode next;

  ListNode() {}

  ListNode(int value) {
    val = value;
  }

  ListNode(int value, ListNode rest) {
    val = value;
    next = rest;
  }
}
