import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/**
 * Runs javac once for each request of the supervisor, in one virtual machine, where it soon takes a
 * tenth of the time. A request's standard input holds the arguments, one on each line.
 */
public final class PuliCompiler {
  private PuliCompiler() {}

  public static void main(String[] words) throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    InputStream requests = new FileInputStream(FileDescriptor.in);
    PrintStream answers = new PrintStream(new FileOutputStream(FileDescriptor.in));
    byte[] request = new byte[8192];
    for (int size = requests.read(request); size > 0; size = requests.read(request)) {
      String[] lines = new String(request, 0, size, StandardCharsets.ISO_8859_1).split("\n");
      int first = lines.length - 4;
      int status;
      try (InputStream in = new FileInputStream(lines[first]);
          OutputStream err = new FileOutputStream(lines[first + 2])) {
        answers.print(ProcessHandle.current().pid());
        String arguments = new String(in.readAllBytes(), StandardCharsets.UTF_8);
        status = javac.run(null, err, err, arguments.split("\n"));
      }
      answers.print((status << 8) + " 0 0");
    }
  }
}
