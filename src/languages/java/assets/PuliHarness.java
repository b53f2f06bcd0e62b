import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Runs the tests, smallest first, and tells of the first that fails. */
final class PuliHarness {
  private static final int PASSED = 0;
  private static final int FAILED = 1;
  private static final int NO_VERDICT = 3;
  private static final int MOST_SHOWN = 2000;
  private static final long MOST_NANOSECONDS = 60_000_000_000L;

  private final Class<?> code;
  /** The tests, the settings and every sentence, by name. */
  private final Map<Object, Object> data = new HashMap<>();
  private final Charset own = Charset.defaultCharset();
  private final PrintStream out;
  /** Is given up for the report, since the solution may have taken all other memory. */
  private byte[] reserve = new byte[8 << 20];

  private PuliHarness(Class<?> solution, String[] pieces) throws Exception {
    code = solution;
    byte[] tokens = String.join("", pieces).getBytes(StandardCharsets.UTF_8);
    for (Object pair : (List<?>) PuliValues.read(ByteBuffer.wrap(tokens))) {
      data.put(((List<?>) pair).get(0), ((List<?>) pair).get(1));
    }
    // Where no locale is set, Java would print a question mark for each Korean letter.
    String encoding = System.getProperty("stdout.encoding", own.name());
    boolean isAscii = encoding.matches("US-ASCII|ANSI_X3.*");
    out = isAscii ? new PrintStream(System.out, true, "UTF-8") : System.out;
  }

  private String text(String name) {
    return (String) data.get(name);
  }

  private long number(String name) {
    return ((Number) data.get(name)).longValue();
  }

  private void say(String name, Object... values) {
    String sentence = text(name);
    for (int i = 0; i < values.length; i++) {
      sentence = sentence.replace("{" + i + "}", String.valueOf(values[i]));
    }
    out.println(sentence);
  }

  private void show(String label, String text, int most) {
    say(label);
    for (String line : text.substring(0, Math.min(most, text.length())).split("\r?\n")) {
      out.println("  " + line);
    }
    if (text.length() > most) {
      say("cut", text.length() - most);
    }
  }

  private void showTest(PuliTest test, PuliTrial trial, boolean hasResult) {
    boolean isProgram = test.input instanceof String;
    List<String> arguments = new ArrayList<>();
    for (int i = 0; !isProgram && i < ((List<?>) test.input).size(); i++) {
      Object name = ((List<?>) data.get("names")).get(i);
      arguments.add(name + " = " + PuliValues.written(((List<?>) test.input).get(i)));
    }
    String input = isProgram ? (String) test.input : String.join("\n", arguments);
    String answer = isProgram ? (String) test.answer : PuliValues.written(test.answer);
    out.println();
    show("input", input, input.length());
    show("expected", answer, answer.length());
    if (hasResult) {
      String got = isProgram ? trial.output() : PuliValues.written(trial.value);
      show("got", got.trim().isEmpty() ? text("nothing") : got, answer.length() + MOST_SHOWN);
    }
    if (!test.witness.isEmpty()) {
      show("witness", test.witness, test.witness.length());
    }
    if (!(isProgram && hasResult) && !trial.output().isEmpty()) {
      show("printed", trial.output(), MOST_SHOWN);
    }
    if (test.is("open")) {
      say("several");
    }
    if (test.is("guessed")) {
      say("guessed");
    }
  }

  /** The innermost few calls that lie in the solution. An IDE makes links of them. */
  private void showCalls(StackTraceElement[] calls) {
    int shown = 0;
    for (StackTraceElement call : calls) {
      if (call.getClassName().startsWith(code.getName()) && shown++ < 4) {
        say("call", call.getLineNumber(), call);
      }
    }
  }

  private int report(PuliTest test, PuliTrial trial, int passed) {
    reserve = null;
    int status = FAILED;
    long megabytes = Runtime.getRuntime().maxMemory() >> 20;
    boolean hasResult = false;
    if (trial.trouble != null) {
      say("trouble", trial.trouble);
      return NO_VERDICT;
    } else if (test.is("unicode") && !own.newEncoder().canEncode("" + test.input + test.answer)) {
      say("encoding", own);
      return NO_VERDICT;
    } else if (trial.stuckAt != null) {
      say("endless", number("seconds"));
      showCalls(trial.stuckAt);
    } else if (trial.crash instanceof OutOfMemoryError && megabytes < number("megabytes")) {
      say("memory", megabytes, number("megabytes"));
      status = NO_VERDICT;
    } else if (trial.crash != null) {
      say("crash", trial.crash);
      showCalls(trial.crash.getStackTrace());
    } else if (!hasEndedWell(test, trial)) {
      say("exit", trial.exitStatus);
    } else {
      say("wrong");
      hasResult = true;
    }
    say("place", passed);
    showTest(test, trial, hasResult);
    return status;
  }

  private static boolean hasEndedWell(PuliTest test, PuliTrial trial) {
    return trial.trouble == null && trial.crash == null && trial.stuckAt == null
        && (trial.exitStatus == null || trial.exitStatus == 0 && test.input instanceof String);
  }

  private static boolean passes(PuliTest test, PuliTrial trial) {
    return hasEndedWell(test, trial)
        && (test.input instanceof String ? test.acceptsOutput(trial.output())
                                         : test.acceptsValue(trial.value));
  }

  private PuliTrial attempt(PuliTest test, Charset charset) throws Exception {
    PuliTrial trial = new PuliTrial(charset);
    trial.run(
        code, text("function"), text("types"), test.input, number("stack"), number("seconds"));
    return trial;
  }

  /** A program may read in this computer's encoding, or in the site's, which is UTF-8. */
  private PuliTrial attempt(PuliTest test) throws Exception {
    if (!test.is("unicode") || own.equals(StandardCharsets.UTF_8)) {
      return attempt(test, StandardCharsets.UTF_8);
    }
    PuliTrial trial = attempt(test, own);
    if (passes(test, trial) || trial.stuckAt != null) {
      return trial;
    }
    PuliTrial other = attempt(test, StandardCharsets.UTF_8);
    return passes(test, other) ? other : trial;
  }

  private int check() throws Exception {
    List<?> tests = (List<?>) data.get("tests");
    say("start", tests.size());
    long start = System.nanoTime();
    int passed = 0;
    int undecided = 0;
    Runnable showUndecided = null;
    for (Object fields : tests) {
      PuliTest test = new PuliTest((List<?>) fields);
      PuliTrial trial = attempt(test);
      if (passes(test, trial)) {
        passed++;
      } else if (trial.stuckAt != null && test.is("large")) {
        break; // This computer may be slower than the site's.
      } else if (!test.leavesOpen(trial.output()) || !hasEndedWell(test, trial)) {
        return report(test, trial, passed);
      } else if (undecided++ == 0) {
        showUndecided = () -> showTest(test, trial, true);
      }
      if (System.nanoTime() - start > MOST_NANOSECONDS) {
        break;
      }
    }
    int left = tests.size() - passed - undecided;
    say(undecided > 0 ? "undecided" : left > 0 ? "slow" : "passed", passed, undecided, left);
    say("unchecked");
    if (undecided > 0) {
      showUndecided.run();
    }
    return undecided + left > 0 ? NO_VERDICT : PASSED;
  }

  /** `code` is the class around the solution's. It ends the process, and any endless loop in it. */
  static void run(Class<?> code, String[] pieces) throws Exception {
    PuliHarness harness = new PuliHarness(code, pieces);
    for (Object property : (List<?>) harness.data.get("properties")) {
      System.setProperty((String) property, "1");
    }
    Runtime.getRuntime().addShutdownHook(new Thread(() -> harness.say("stopped")));
    int status = NO_VERDICT;
    try {
      status = harness.check();
    } catch (Throwable trouble) {
      harness.reserve = null;
      harness.say("trouble", trouble);
    } finally {
      harness.out.flush();
      Runtime.getRuntime().halt(status);
    }
  }
}
