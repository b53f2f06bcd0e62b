import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;

/** A right solution of wordmath, for timing the judge. */
public class Main {
  public static void main(String[] arguments) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    int[] weights = new int[26];
    for (int words = Integer.parseInt(in.readLine().trim()); words > 0; words--) {
      String word = in.readLine().trim();
      for (int at = word.length() - 1, place = 1; at >= 0; at--, place *= 10) {
        weights[word.charAt(at) - 'A'] += place;
      }
    }
    Arrays.sort(weights);
    int sum = 0;
    for (int digit = 0; digit < 10; digit++) {
      sum += digit * weights[16 + digit];
    }
    System.out.println(sum);
  }
}
