import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Loads the solution's classes anew, so that no static field keeps what an earlier test left. */
final class PuliLoader extends ClassLoader {
  private static final String EXIT = PuliTrial.Exit.class.getName();
  private static final Map<String, byte[]> CLASS_FILES = new ConcurrentHashMap<>();
  /** Of the entries of a class file's constant pool, by their tags. */
  private static final int[] SIZES = {
      0, 3, 0, 5, 5, 9, 9, 3, 3, 5, 5, 5, 5, 0, 0, 4, 3, 5, 5, 3, 3};

  PuliLoader() {
    super(PuliLoader.class.getClassLoader());
  }

  private static String packageOf(String name) {
    return name.substring(0, name.lastIndexOf('.') + 1);
  }

  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    if (name.equals(EXIT) || !packageOf(name).equals(packageOf(EXIT))) {
      return super.loadClass(name, resolve);
    }
    Class<?> loaded = findLoadedClass(name);
    if (loaded != null) {
      return loaded;
    }
    try {
      if (!CLASS_FILES.containsKey(name)) {
        CLASS_FILES.put(name, withOwnExit(classFile(name)));
      }
    } catch (IOException unread) {
      throw new ClassNotFoundException(name, unread);
    }
    return defineClass(name, CLASS_FILES.get(name), 0, CLASS_FILES.get(name).length);
  }

  private byte[] classFile(String name) throws IOException {
    try (InputStream file = getParent().getResourceAsStream(name.replace('.', '/') + ".class")) {
      if (file == null) {
        throw new IOException(name);
      }
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      for (int next = file.read(); next >= 0; next = file.read()) {
        bytes.write(next);
      }
      return bytes.toByteArray();
    }
  }

  /** The name of the class or member whose index in the pool stands at `place`. */
  private static String nameAt(ByteBuffer file, int[] entries, int place) {
    int text = entries[file.getChar(entries[file.getChar(place)] + 1)];
    return new String(file.array(), text + 3, file.getChar(text + 1), StandardCharsets.UTF_8);
  }

  /** Points System.exit at PuliTrial.Exit. Since Java 24, nothing else can intercept that call. */
  private static byte[] withOwnExit(byte[] bytes) throws IOException {
    ByteBuffer file = ByteBuffer.wrap(bytes);
    int[] entries = new int[file.getChar(8)];
    int end = 10;
    for (int i = 1; i < entries.length; i++) {
      int tag = bytes[end];
      entries[i] = end;
      end += SIZES[tag] + (tag == 1 ? file.getChar(end + 1) : 0);
      i += SIZES[tag] == 9 ? 1 : 0; // A long or a double counts as two entries.
    }
    for (int entry : entries) {
      boolean isMethod = bytes[entry] == 10;
      if (isMethod && nameAt(file, entries, entry + 1).equals("java/lang/System")
          && nameAt(file, entries, entry + 3).equals("exit")) {
        file.putChar(entry + 1, (char) (entries.length + 1));
      }
    }
    // The pool gets two more entries: a name, and the class of that name.
    file.putChar(8, (char) (entries.length + 2));
    ByteArrayOutputStream changed = new ByteArrayOutputStream();
    DataOutputStream writer = new DataOutputStream(changed);
    writer.write(bytes, 0, end);
    writer.writeByte(1);
    writer.writeUTF(EXIT.replace('.', '/'));
    writer.writeByte(7);
    writer.writeShort(entries.length);
    writer.write(bytes, end, bytes.length - end);
    return changed.toByteArray();
  }
}
