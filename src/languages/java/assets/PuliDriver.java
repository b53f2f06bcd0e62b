import java.io.FileOutputStream;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;

/** Calls a learner's method, whatever its class is called: PuliDriver CLASS METHOD COUNT. */
public final class PuliDriver {
  private static final StreamTokenizer INPUT =
      new StreamTokenizer(new InputStreamReader(System.in));

  private PuliDriver() {}

  private static int next() throws Exception {
    INPUT.nextToken();
    return (int) INPUT.nval;
  }

  private static Object argument(Class<?> type) throws Exception {
    if (type != int[][].class) {
      return next();
    }
    int[][] grid = new int[next()][next()];
    for (int[] row : grid) {
      for (int i = 0; i < row.length; i++) {
        row[i] = next();
      }
    }
    return grid;
  }

  /** Of several with that name and that many parameters, a helper is the less visible one. */
  private static Method find(Class<?> owner, String name, int parameters) {
    Method best = null;
    for (Method method : owner.getDeclaredMethods()) {
      boolean fits = method.getName().equals(name) && method.getParameterCount() == parameters;
      if (fits && (best == null || rank(method) > rank(best))) {
        best = method;
      }
    }
    return best;
  }

  private static int rank(Method method) {
    boolean takesGrid = Arrays.asList(method.getParameterTypes()).indexOf(int[][].class) == 0;
    return (takesGrid ? 2 : 0) + (Modifier.isPublic(method.getModifiers()) ? 1 : 0);
  }

  /** By the constructor with the fewest parameters. That of an inner class takes its outer one. */
  private static Object instanceOf(Class<?> type) throws Exception {
    Constructor<?> best = null;
    for (Constructor<?> constructor : type.getDeclaredConstructors()) {
      if (best == null || constructor.getParameterCount() < best.getParameterCount()) {
        best = constructor;
      }
    }
    Object[] arguments = new Object[best.getParameterCount()];
    if (arguments.length > 0 && best.getParameterTypes()[0] == type.getEnclosingClass()) {
      arguments[0] = instanceOf(type.getEnclosingClass());
    }
    best.setAccessible(true);
    return best.newInstance(arguments);
  }

  public static void main(String[] names) throws Throwable {
    Class<?> owner = Class.forName(names[0]);
    Method method = find(owner, names[1], Integer.parseInt(names[2]));
    method.setAccessible(true);
    Object[] arguments = new Object[method.getParameterCount()];
    for (int i = 0; i < arguments.length; i++) {
      arguments[i] = argument(method.getParameterTypes()[i]);
    }
    try (FileOutputStream channel = new FileOutputStream("/dev/fd/3")) {
      Object instance = Modifier.isStatic(method.getModifiers()) ? null : instanceOf(owner);
      Object value = method.invoke(instance, arguments);
      // The string "3" is not the number 3.
      boolean isText = value instanceof CharSequence || value instanceof Character;
      channel.write((isText ? "\"" + value + "\"" : String.valueOf(value)).getBytes());
      channel.write('\n');
    } catch (InvocationTargetException wrapped) {
      throw wrapped.getCause();
    }
  }
}
