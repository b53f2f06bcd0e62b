import java.io.ByteArrayOutputStream
import java.io.DataOutputStream
import java.nio.ByteBuffer
import java.util.concurrent.ConcurrentHashMap

/** Loads the solution's classes anew, so that no property keeps what an earlier test left. */
class PuliLoader : ClassLoader(PuliLoader::class.java.classLoader) {
  @Synchronized
  override fun loadClass(name: String, resolve: Boolean): Class<*> {
    if (name == EXIT || name.substringBeforeLast('.', "") != EXIT.substringBeforeLast('.', "")) {
      return super.loadClass(name, resolve)
    }
    val bytes = CLASS_FILES.getOrPut(name) {
      val file = parent.getResource(name.replace('.', '/') + ".class")
      withOwnExit(file?.readBytes() ?: throw ClassNotFoundException(name))
    }
    return findLoadedClass(name) ?: defineClass(name, bytes, 0, bytes.size)
  }

  /** Points System.exit at PuliTrial.Exit. Since Java 24, nothing else can intercept that call. */
  private fun withOwnExit(bytes: ByteArray): ByteArray {
    val file = ByteBuffer.wrap(bytes)
    fun numberAt(place: Int) = file.getShort(place).toInt() and 0xFFFF
    val entries = IntArray(numberAt(8))
    // The name of the class or member whose index in the pool stands at `place`.
    fun nameAt(place: Int): String {
      val text = entries[numberAt(entries[numberAt(place)] + 1)]
      return String(bytes, text + 3, numberAt(text + 1), Charsets.UTF_8)
    }
    var end = 10
    var index = 1
    while (index < entries.size) {
      val tag = bytes[end].toInt()
      entries[index] = end
      end += SIZES[tag] + if (tag == 1) numberAt(end + 1) else 0
      index += if (SIZES[tag] == 9) 2 else 1 // A long or a double counts as two entries.
    }
    for (entry in entries) {
      val isMethod = bytes[entry].toInt() == 10
      if (isMethod && nameAt(entry + 1) == "java/lang/System" && nameAt(entry + 3) == "exit") {
        file.putShort(entry + 1, (entries.size + 1).toShort())
      }
    }
    // The pool gets two more entries: a name, and the class of that name.
    file.putShort(8, (entries.size + 2).toShort())
    val changed = ByteArrayOutputStream()
    val writer = DataOutputStream(changed)
    writer.write(bytes, 0, end)
    writer.writeByte(1)
    writer.writeUTF(EXIT.replace('.', '/'))
    writer.writeByte(7)
    writer.writeShort(entries.size)
    writer.write(bytes, end, bytes.size - end)
    return changed.toByteArray()
  }

  private companion object {
    val EXIT: String = PuliTrial.Exit::class.java.name
    val CLASS_FILES = ConcurrentHashMap<String, ByteArray>()
    /** Of the entries of a class file's constant pool, by their tags. */
    val SIZES = intArrayOf(0, 3, 0, 5, 5, 9, 9, 3, 3, 5, 5, 5, 5, 0, 0, 4, 3, 5, 5, 3, 3)
  }
}
