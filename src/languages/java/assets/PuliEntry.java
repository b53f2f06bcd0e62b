import java.io.File;
import java.io.FileOutputStream;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Finds the class to start among those in the working folder: PuliEntry LIKELIEST FUNCTION COUNT.
 * It writes "function CLASS", "program CLASS" or nothing to descriptor 3, and runs none of them.
 */
public final class PuliEntry {
  private PuliEntry() {}

  private static void addClasses(File folder, String prefix, List<Class<?>> classes)
      throws ClassNotFoundException {
    File[] files = folder.listFiles();
    Arrays.sort(files);
    for (File file : files) {
      String name = prefix + file.getName();
      if (file.isDirectory()) {
        addClasses(file, name + ".", classes);
      } else if (name.endsWith(".class") && !name.startsWith("Puli")) {
        String className = name.substring(0, name.length() - ".class".length());
        try {
          classes.add(Class.forName(className, false, PuliEntry.class.getClassLoader()));
        } catch (LinkageError stray) {
          // An editor's own build, which lies in a folder that is not its package.
        }
      }
    }
  }

  /** The class that has the method; of several, the one that comes first in `likeliest`. */
  private static Class<?> owner(
      List<Class<?>> classes, String name, int parameters, String... likeliest) {
    Class<?> best = null;
    int bestRank = Integer.MAX_VALUE;
    for (Class<?> type : classes) {
      int rank = likeliest.length;
      for (int i = likeliest.length - 1; i >= 0; i--) {
        if (type.getName().equals(likeliest[i]) || type.getName().endsWith("." + likeliest[i])) {
          rank = i;
        }
      }
      for (Method method : type.getDeclaredMethods()) {
        boolean fits = method.getName().equals(name) && method.getParameterCount() == parameters;
        if (fits && !Modifier.isAbstract(method.getModifiers()) && rank < bestRank) {
          best = type;
          bestRank = rank;
        }
      }
    }
    return best;
  }

  public static void main(String[] words) throws Exception {
    List<Class<?>> classes = new ArrayList<>();
    addClasses(new File("."), "", classes);
    Class<?> function = owner(classes, words[1], Integer.parseInt(words[2]), "Solution", words[0]);
    Class<?> program = owner(classes, "main", 1, words[0], "Main");
    if (program == null) {
      program = owner(classes, "main", 0, words[0], "Main"); // Allowed since Java 25.
    }
    try (FileOutputStream channel = new FileOutputStream("/dev/fd/3")) {
      if (function != null) {
        channel.write("function ".concat(function.getName()).getBytes("UTF-8"));
      } else if (program != null) {
        channel.write("program ".concat(program.getName()).getBytes("UTF-8"));
      }
    }
  }
}
