package programmers;

import java.util.*;

public class 카드짝맞추기 {
    static Set<Integer> seen = new HashSet<>();

    public static void main(String[] args) {
        System.out.println(new 카드짝맞추기().solution(new int[4][4], 0, 0));
    }

    public int solution(int[][] board, int r, int c) {
        System.out.println("debug");
        int[] map = new int[17];
        int all = 0;
        for (int i = 0; i < 16; i++) all |= 1 << (map[i] = board[i / 4][i % 4]);
        Deque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {all & ~1, r * 4 + c, 16, 0});
        while (true) {
            int[] s = queue.poll();
            int left = s[0], at = s[1], up = s[2], keys = s[3] + 1;
            if (left == 0) return s[3];
            if (!seen.add(left * 1024 + at * 32 + up)) continue;
            if ((left >> map[at] & 1) == 1 && up == 16) queue.add(new int[] {left, at, at, keys});
            if (up < 16 && up != at && map[up] == map[at]) queue.add(new int[] {left ^ 1 << map[at], at, 16, keys});
            for (int[] way : new int[][] {{1, 3 - at % 4}, {-1, at % 4}, {4, 3 - at / 4}, {-4, at / 4}}) {
                if (way[1] == 0) continue;
                int k = 1;
                while (k < way[1] && (left >> map[at + k * way[0]] & 1) == 0) k++;
                queue.add(new int[] {left, at + way[0], up, keys});
                queue.add(new int[] {left, at + k * way[0], up, keys});
            }
        }
    }
}
