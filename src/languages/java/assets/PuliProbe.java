import java.io.FileInputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;

/** The probe of a Java program; languages/diagnostics.hpp says what it does. */
public final class PuliProbe {
  private static final int COUNTS = 1;
  private static final int MEMORY = 3;
  private static final int EDIT;
  private static final int METER;

  private static long stepsLeft;
  private static DoubleBuffer cells;
  private static int lastLine;
  private static double lastReading;
  private static boolean hasOverflowed;

  static {
    try (FileInputStream file = new FileInputStream("puli_order")) {
      String[] order = new String(file.readAllBytes(), StandardCharsets.ISO_8859_1).split(" ");
      EDIT = Integer.parseInt(order[0]);
      METER = Integer.parseInt(order[1]);
      stepsLeft = Long.parseLong(order[2]);
      if (METER != 0) {
        mapCells();
      }
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  private PuliProbe() {}

  private static void mapCells() throws IOException {
    try (RandomAccessFile file = new RandomAccessFile("puli_probe", "rw")) {
      cells = file.getChannel()
                  .map(FileChannel.MapMode.READ_WRITE, 0, file.length())
                  .order(ByteOrder.nativeOrder())
                  .asDoubleBuffer();
    }
    lastReading = reading();
  }

  private static double reading() {
    Runtime runtime = Runtime.getRuntime();
    return METER == MEMORY ? runtime.totalMemory() - runtime.freeMemory() : System.nanoTime() / 1e9;
  }

  public static boolean is(int wanted) {
    return EDIT == wanted;
  }

  public static boolean at(int line) {
    if (--stepsLeft < 0) {
      throw new IllegalStateException("too many steps");
    }
    if (METER != 0) {
      cells.put(2 * line, cells.get(2 * line) + 1);
    }
    if (METER > COUNTS) {
      double now = reading();
      cells.put(2 * lastLine + 1, cells.get(2 * lastLine + 1) + Math.max(now - lastReading, 0));
      lastReading = now;
      lastLine = line;
    }
    return true;
  }

  public static int drop(Object value) {
    return 0;
  }

  private static void report(int line, char sign, long a, long b) {
    if (!hasOverflowed) {
      System.err.printf("%npuli overflow %d %d %c %d%n", line, a, sign, b);
    }
    hasOverflowed = true;
  }

  public static int calculate(int line, char sign, int a, int b) {
    long exact = calculate(line, sign, (long) a, b);
    if (exact != (int) exact) {
      report(line, sign, a, b);
    }
    return (int) exact;
  }

  public static long calculate(int line, char sign, long a, long b) {
    long result = sign == '+' ? a + b : sign == '-' ? a - b : a * b;
    // A result that has wrapped round is at least 2^64 away from the true one.
    if (Math.abs(calculate(line, sign, (double) a, b) - result) > 1e18) {
      report(line, sign, a, b);
    }
    return result;
  }

  public static float calculate(int line, char sign, float a, float b) {
    return (float) calculate(line, sign, (double) a, b);
  }

  public static double calculate(int line, char sign, double a, double b) {
    return sign == '+' ? a + b : sign == '-' ? a - b : a * b;
  }

  public static String calculate(int line, char sign, String a, String b) {
    return a.concat(String.valueOf(b));
  }

  public static String calculate(int line, char sign, String a, Object b) {
    return a.concat(String.valueOf(b));
  }

  public static String calculate(int line, char sign, Object a, String b) {
    return String.valueOf(a).concat(b);
  }

  public static int update(int line, char sign, int a, int b) {
    calculate(line, sign, a, b);
    return b;
  }

  public static long update(int line, char sign, int a, long b) {
    long exact = calculate(line, sign, (long) a, b);
    if (exact != (int) exact) {
      report(line, sign, a, b);
    }
    return b;
  }

  public static long update(int line, char sign, long a, long b) {
    calculate(line, sign, a, b);
    return b;
  }

  public static double update(int line, char sign, double a, double b) {
    return b;
  }

  public static Object update(int line, char sign, String a, Object b) {
    return b;
  }
}
