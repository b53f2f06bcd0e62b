import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** One test, and whether a result is its answer. */
final class PuliTest {
  /** A function's arguments and value as plain values, or a program's input and output. */
  final Object input;
  final Object answer;
  final String witness;
  private final List<String> marks;
  private final double absoluteTolerance;
  private final double relativeTolerance;

  PuliTest(List<?> fields) {
    input = fields.get(0);
    answer = fields.get(1);
    marks = Arrays.asList(((String) fields.get(2)).split(" "));
    absoluteTolerance = ((Number) fields.get(3)).doubleValue();
    relativeTolerance = ((Number) fields.get(4)).doubleValue();
    witness = (String) fields.get(5);
  }

  boolean is(String mark) {
    return marks.contains(mark);
  }

  private boolean isNear(double got, double wanted) {
    double allowed = Math.max(absoluteTolerance, relativeTolerance * Math.abs(wanted));
    // The factor is for the rounding of this very comparison.
    return Math.abs(got - wanted) <= allowed * 1.000001;
  }

  private boolean areSameScalars(Object got, Object wanted) {
    BigDecimal given = PuliValues.numberIn(got);
    BigDecimal right = PuliValues.numberIn(wanted);
    if (given == null || right == null) {
      String text = PuliValues.written(wanted);
      return PuliValues.written(got).equals(text) || is("digits") && text.equals(got);
    }
    boolean areWhole = given.doubleValue() % 1 == 0 && right.doubleValue() % 1 == 0;
    if (areWhole && (is("whole") || absoluteTolerance + relativeTolerance == 0)) {
      return given.scale() == 0 && right.scale() == 0 ? given.equals(right)
                                                      : given.doubleValue() == right.doubleValue();
    }
    return isNear(given.doubleValue(), right.doubleValue());
  }

  private boolean areSame(Object got, Object wanted, int depth) {
    if (!(got instanceof List && wanted instanceof List)) {
      return areSameScalars(got, wanted);
    }
    List<?> items = (List<?>) wanted;
    List<Object> unmatched = new ArrayList<>((List<?>) got);
    if (unmatched.size() != items.size()) {
      return false;
    }
    boolean isOrderFree = depth == 0 ? is("outer") : depth == 1 && is("inner");
    for (int i = items.size() - 1; i >= 0; i--) {
      int match = i;
      while (!areSame(unmatched.get(match), items.get(i), depth + 1)) {
        if (!isOrderFree || --match < 0) {
          return false;
        }
      }
      unmatched.remove(match);
    }
    return true;
  }

  boolean acceptsValue(Object value) {
    return areSame(value, answer, 0);
  }

  private boolean areSameWords(String got, String wanted) {
    if (is("caseless") ? got.equalsIgnoreCase(wanted) : got.equals(wanted)) {
      return true;
    }
    try {
      return absoluteTolerance + relativeTolerance > 0
          && isNear(Double.parseDouble(got), Double.parseDouble(wanted));
    } catch (NumberFormatException noNumber) {
      return false;
    }
  }

  /** Its lines without the blanks at their ends, or its words. */
  private String[] piecesOf(String text) {
    return is("lines") ? (text + "\n").split("(?<![ \\t\\r])[ \\t\\r]*+\\n")
                       : text.trim().split("\\s+");
  }

  boolean acceptsOutput(String output) {
    String[] got = piecesOf(output);
    String[] wanted = piecesOf((String) answer);
    boolean isRight = got.length == wanted.length;
    for (int i = 0; isRight && i < got.length; i++) {
      isRight = areSameWords(got[i], wanted[i]);
    }
    return isRight;
  }

  /** Whether an output that is not the answer may be right all the same. */
  boolean leavesOpen(String output) {
    if (!is("ends")) {
      return is("open");
    }
    String[] got = piecesOf(output);
    String[] wanted = piecesOf((String) answer);
    int last = wanted.length - 1;
    return got.length == wanted.length && got[0].equals(wanted[0])
        && got[last].equals(wanted[last]);
  }
}
