// What LeetCode gives a C++ solution without its asking.
#include <bits/stdc++.h>
using namespace std;

#ifndef PULI_HAS_ListNode
struct ListNode {
  ListNode(int value = 0, ListNode* rest = nullptr) : val(value), next(rest) {}
  int val;
  ListNode* next;
};
#endif

#ifndef PULI_HAS_TreeNode
struct TreeNode {
  TreeNode(int value = 0, TreeNode* first = nullptr, TreeNode* second = nullptr)
      : val(value), left(first), right(second) {}
  int val;
  TreeNode* left;
  TreeNode* right;
};
#endif
