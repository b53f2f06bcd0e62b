import java.io.File;
import java.io.FileOutputStream;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Finds the class to start among those in the working folder: PuliEntry LIKELIEST FUNCTION COUNT.
 * It writes "function CLASS TYPE…", "program CLASS" or nothing to descriptor 3, and runs none.
 */
public final class PuliEntry {
  private PuliEntry() {}

  private static void addClass(String path, List<Class<?>> classes) throws ClassNotFoundException {
    boolean isOurs = path.matches("(.*/)?Puli(Entry|Driver|Server|Probe).*");
    if (!path.endsWith(".class") || isOurs) {
      return;
    }
    String name = path.substring(0, path.length() - ".class".length()).replace('/', '.');
    try {
      classes.add(Class.forName(name, false, PuliEntry.class.getClassLoader()));
    } catch (LinkageError stray) {
      // An editor's own build, which lies in a folder that is not its package.
    }
  }

  private static void addClasses(File folder, String prefix, List<Class<?>> classes)
      throws Exception {
    File[] files = folder.listFiles();
    Arrays.sort(files);
    for (File file : files) {
      String path = prefix.concat(file.getName());
      if (file.isDirectory()) {
        addClasses(file, path.concat("/"), classes);
      } else if (path.equals("program.jar")) {
        addClassesOfJar(file, classes);
      } else {
        addClass(path, classes);
      }
    }
  }

  /** Kotlin's own classes lie in it too. */
  private static void addClassesOfJar(File file, List<Class<?>> classes) throws Exception {
    try (ZipFile jar = new ZipFile(file)) {
      for (ZipEntry entry : Collections.list(jar.entries())) {
        if (!entry.getName().matches("(kotlin|org/jetbrains|org/intellij|META-INF)/.*")) {
          addClass(entry.getName(), classes);
        }
      }
    }
  }

  /** Of several such methods, the one whose class comes first in `likeliest`. */
  private static Method find(
      List<Class<?>> classes, String name, int parameters, String... likeliest) {
    Method best = null;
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
          best = method;
          bestRank = rank;
        }
      }
    }
    return best;
  }

  public static void main(String[] words) throws Exception {
    List<Class<?>> classes = new ArrayList<>();
    addClasses(new File("."), "", classes);
    Method function = find(classes, words[1], Integer.parseInt(words[2]), "Solution", words[0]);
    Method program = find(classes, "main", 1, words[0], "Main");
    if (program == null) {
      program = find(classes, "main", 0, words[0], "Main"); // Allowed since Java 25.
    }
    try (FileOutputStream channel = new FileOutputStream("/dev/fd/3")) {
      if (function != null) {
        channel.write("function ".concat(function.getDeclaringClass().getName()).getBytes("UTF-8"));
        for (Type type : function.getGenericParameterTypes()) {
          channel.write(" ".concat(type.getTypeName()).getBytes("UTF-8"));
        }
      } else if (program != null) {
        channel.write("program ".concat(program.getDeclaringClass().getName()).getBytes("UTF-8"));
      }
    }
  }
}
