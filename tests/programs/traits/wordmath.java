package 백준.그리디;

import java.util.*;

// public class Main { public static void main(String[] a) {} }
class 도우미 { String text = "class Other { void main( }"; }

public class 단어수학 {
    static class Pair { int main; }
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[] 가중치 = new int[26];
        for (int n = in.nextInt(); n > 0; n--) {
            String word = in.next();
            for (int i = word.length() - 1, place = 1; i >= 0; i--, place *= 10) 가중치[word.charAt(i) - 'A'] += place;
        }
        Arrays.sort(가중치);
        int sum = 0;
        for (int digit = 0; digit < 10; digit++) sum += digit * 가중치[16 + digit];
        System.out.println(sum);
    }
}
