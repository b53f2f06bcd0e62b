import java.io.FileOutputStream;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** Calls a learner's method, whatever its class is called: PuliDriver CLASS METHOD. */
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

  /** Of several with that name, helpers are less visible or take more parameters. */
  private static Method find(Class<?> owner, String name) throws Exception {
    Method best = null;
    for (Method method : owner.getDeclaredMethods()) {
      if (method.getName().equals(name) && (best == null || rank(method) > rank(best))) {
        best = method;
      }
    }
    if (best == null) {
      throw new NoSuchMethodException(name);
    }
    return best;
  }

  private static int rank(Method method) {
    int count = method.getParameterCount();
    boolean takesGrid = count > 0 && method.getParameterTypes()[0] == int[][].class;
    return (takesGrid ? 1000 : 0) + (Modifier.isPublic(method.getModifiers()) ? 100 : 0) - count;
  }

  public static void main(String[] names) throws Throwable {
    Class<?> owner = Class.forName(names[0]);
    Method method = find(owner, names[1]);
    method.setAccessible(true);
    Object[] arguments = new Object[method.getParameterCount()];
    for (int i = 0; i < arguments.length; i++) {
      arguments[i] = argument(method.getParameterTypes()[i]);
    }
    try (FileOutputStream channel = new FileOutputStream("/dev/fd/3")) {
      Object instance = null;
      if (!Modifier.isStatic(method.getModifiers())) {
        Constructor<?> constructor = owner.getDeclaredConstructors()[0];
        constructor.setAccessible(true);
        // An inner class takes its outer one, which a solution does not use.
        instance = constructor.newInstance(new Object[constructor.getParameterCount()]);
      }
      channel.write(String.valueOf(method.invoke(instance, arguments)).getBytes());
      channel.write('\n');
    } catch (InvocationTargetException wrapped) {
      throw wrapped.getCause();
    }
  }
}
