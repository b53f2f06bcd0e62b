import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** One run of the solution, with classes, threads and standard streams of its own. */
final class PuliTrial {
  private static final int MOST_PRINTED = 4 << 20;
  private static volatile PuliTrial current;

  /** Takes the place of System.exit, and ends only the run. */
  public static final class Exit extends Error {
    private static final long serialVersionUID = 1;

    public static void exit(int status) {
      current.exitStatus = status;
      throw new Exit();
    }
  }

  /** What the function returned, as a plain value. */
  volatile Object value;
  volatile Integer exitStatus;
  /** What the solution threw; and what kept it from being called, which is no fault of its own. */
  volatile Throwable crash;
  volatile Throwable trouble;
  /** Where it was when its time was up; null if it ended. */
  StackTraceElement[] stuckAt;

  private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
  private final Charset charset;

  PuliTrial(Charset encoding) {
    charset = encoding;
  }

  String output() {
    return new String(printed.toByteArray(), charset);
  }

  private PrintStream printer(boolean isKept) throws Exception {
    OutputStream sink = new OutputStream() {
      @Override
      public void write(int next) {
        write(new byte[] {(byte) next}, 0, 1);
      }

      @Override
      public void write(byte[] bytes, int from, int length) {
        if (isKept && exitStatus == null && printed.size() < MOST_PRINTED) {
          printed.write(bytes, from, length);
        }
      }
    };
    return new PrintStream(sink, true, charset.name());
  }

  private static void addMethods(Class<?> owner, String name, List<Method> methods) {
    for (Method method : owner.getDeclaredMethods()) {
      if (method.getName().equals(name) && !method.isSynthetic()
          && !Modifier.isAbstract(method.getModifiers())) {
        methods.add(method);
      }
    }
    for (Class<?> inner : owner.getDeclaredClasses()) {
      addMethods(inner, name, methods);
    }
  }

  /** The site calls the public method with the problem's types, in the class of the usual name. */
  private static int likelihood(Method method, String usualClass, String types) {
    List<String> own = new ArrayList<>();
    for (Class<?> type : method.getParameterTypes()) {
      own.add(type.getSimpleName());
    }
    return (method.getDeclaringClass().getSimpleName().equals(usualClass) ? 4 : 0)
        + (Modifier.isPublic(method.getModifiers()) ? 2 : 0)
        + (String.join(" ", own).equals(types) ? 1 : 0);
  }

  /** By the constructor with the fewest parameters. That of an inner class takes its outer one. */
  private static Object instanceOf(Class<?> type) throws Exception {
    Constructor<?>[] all = type.getDeclaredConstructors();
    Arrays.sort(all, Comparator.comparingInt(one -> one.getParameterCount()));
    Object[] arguments = new Object[all[0].getParameterCount()];
    if (arguments.length > 0 && all[0].getParameterTypes()[0] == type.getEnclosingClass()) {
      arguments[0] = instanceOf(type.getEnclosingClass());
    }
    all[0].setAccessible(true);
    return all[0].newInstance(arguments);
  }

  /** Null where the values do not fit its parameters. */
  private static Object[] argumentsFor(Method method, List<?> values) {
    Object[] arguments = new Object[method.getParameterCount()];
    try {
      for (int i = 0; i < arguments.length; i++) {
        arguments[i] = PuliValues.asType(values.get(i), method.getGenericParameterTypes()[i]);
      }
    } catch (Exception misfit) {
      return null;
    }
    return arguments.length == values.size() ? arguments : null;
  }

  private void call(Class<?> code, String name, String types, Object input) throws Exception {
    boolean isProgram = input instanceof String;
    List<Method> methods = new ArrayList<>();
    addMethods(new PuliLoader().loadClass(code.getName()), name, methods);
    methods.sort(
        Comparator.comparingInt(one -> - likelihood(one, isProgram ? "Main" : "Solution", types)));
    for (Method method : methods) {
      // A main may have a list of words for its parameter, or none.
      List<?> values = !isProgram           ? (List<?>) input
          : method.getParameterCount() == 0 ? Arrays.asList()
                                            : Arrays.asList(new ArrayList<Object>());
      Object[] arguments = argumentsFor(method, values);
      if (arguments != null && (isProgram || method.getReturnType() != void.class)) {
        boolean isStatic = Modifier.isStatic(method.getModifiers());
        method.setAccessible(true);
        Object owner = isStatic ? null : instanceOf(method.getDeclaringClass());
        value = PuliValues.plain(method.invoke(owner, arguments));
        return;
      }
    }
    throw new NoSuchMethodException(name + "(" + types.replace(" ", ", ") + ")");
  }

  private void keep(Throwable thrown) {
    boolean isSolutions = thrown instanceof VirtualMachineError;
    while (thrown instanceof InvocationTargetException
        || thrown instanceof ExceptionInInitializerError && thrown.getCause() != null) {
      thrown = thrown.getCause();
      isSolutions = true;
    }
    if (exitStatus != null) {
      return;
    } else if (isSolutions && !(thrown instanceof LinkageError)) {
      crash = thrown;
    } else {
      trouble = thrown;
    }
  }

  /** A program lasts as long as any of its threads that is no daemon. */
  private static Thread livingThreadOf(ThreadGroup group) {
    Thread[] threads = new Thread[group.activeCount() + 16];
    for (int i = group.enumerate(threads) - 1; i >= 0; i--) {
      if (!threads[i].isDaemon()) {
        return threads[i];
      }
    }
    return null;
  }

  /** `input` is a program's text, or a function's arguments. */
  void run(Class<?> code, String name, String types, Object input, long stackBytes, long seconds)
      throws Exception {
    boolean isProgram = input instanceof String;
    current = this;
    System.setIn(new ByteArrayInputStream((isProgram ? (String) input : "").getBytes(charset)));
    System.setOut(printer(true));
    System.setErr(printer(!isProgram));
    ThreadGroup group = new ThreadGroup("solution");
    Thread first = new Thread(group, () -> {
      try {
        call(code, name, types, input);
      } catch (Throwable thrown) {
        keep(thrown);
      }
    }, "main", stackBytes);
    first.start();
    // Waits are counted, and no clock is read, so that a pause in a debugger costs nothing.
    Thread living = first;
    for (long waits = 0; living != null; waits++) {
      if (waits == seconds * 10) {
        stuckAt = living.getStackTrace();
        return;
      }
      living.join(100);
      if (exitStatus != null) {
        living.join(100);
        return;
      }
      living = first.isAlive() ? first : isProgram && crash == null ? livingThreadOf(group) : null;
    }
  }
}
