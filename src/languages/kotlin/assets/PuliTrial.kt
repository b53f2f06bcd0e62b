import java.io.ByteArrayOutputStream
import java.io.OutputStream
import java.io.PrintStream
import java.lang.reflect.InvocationTargetException
import java.lang.reflect.Method
import java.lang.reflect.Modifier
import java.nio.charset.Charset

/**
 * One run of the solution, with classes, threads and standard streams of its own. `input` is a
 * program's text, or a function's arguments.
 */
class PuliTrial(private val input: Any?, private val charset: Charset) {
  /** Takes the place of System.exit, and ends only the run. */
  object Exit {
    @Volatile var current: PuliTrial? = null

    @JvmStatic
    fun exit(status: Int) {
      current?.exitStatus = status
      throw Error("exit")
    }
  }

  /** What the function returned, as a plain value. */
  @Volatile var value: Any? = null
  @Volatile var exitStatus: Int? = null
  /** What the solution threw; and what kept it from being called, which is no fault of its own. */
  @Volatile var crash: Throwable? = null
  @Volatile var trouble: Throwable? = null
  /** Where it was when its time was up; null if it ended. */
  var stuckAt: List<StackTraceElement>? = null

  private val isProgram = input is String
  private val printed = ByteArrayOutputStream()

  fun output() = String(printed.toByteArray(), charset)

  fun hasEndedWell() = trouble == null && crash == null && stuckAt == null &&
    (exitStatus == null || exitStatus == 0 && isProgram)

  private fun printer(isKept: Boolean) = PrintStream(object : OutputStream() {
    override fun write(b: Int) = write(byteArrayOf(b.toByte()), 0, 1)

    override fun write(b: ByteArray, off: Int, len: Int) {
      if (isKept && exitStatus == null && printed.size() < (4 shl 20)) printed.write(b, off, len)
    }
  }, true, charset.name())

  private fun methodsOf(owner: Class<*>): List<Method> =
    owner.declaredMethods.filter { !it.isSynthetic && !Modifier.isAbstract(it.modifiers) } +
      owner.declaredClasses.flatMap { methodsOf(it) }

  /** The site calls the public method with the problem's types, in the class of the usual name. */
  private fun likelihood(method: Method, usualClass: String, types: String) =
    (if (method.declaringClass.simpleName == usualClass) 4 else 0) +
      (if (Modifier.isPublic(method.modifiers)) 2 else 0) +
      (if (method.parameterTypes.joinToString(" ") { it.simpleName } == types) 1 else 0)

  /** An object's one instance, or else a new one. */
  private fun instanceOf(type: Class<*>): Any {
    val single = type.declaredFields.find { it.name == "INSTANCE" && it.type == type }
    if (single != null) return single.apply { isAccessible = true }.get(null)
    return type.getDeclaredConstructor().apply { isAccessible = true }.newInstance()
  }

  /** Null where the values do not fit its parameters. */
  private fun argumentsFor(method: Method, values: List<*>): List<Any?>? = try {
    val types = method.genericParameterTypes
    if (types.size != values.size) null
    else types.indices.map { PuliValues.asType(values[it], types[it]) }
  } catch (misfit: Exception) {
    null
  }

  private fun call(code: Class<*>, name: String, types: String) {
    val usualClass = if (isProgram) code.simpleName else "Solution"
    val methods = methodsOf(PuliLoader().loadClass(code.name)).filter { it.name == name }
    for (method in methods.sortedByDescending { likelihood(it, usualClass, types) }) {
      // A main may have a list of words for its parameter, or none.
      val values = input as? List<*> ?: method.parameterTypes.take(1).map { emptyList<Any>() }
      val arguments = argumentsFor(method, values) ?: continue
      if (!isProgram && method.returnType == Void.TYPE) continue
      method.isAccessible = true
      val owner =
        if (Modifier.isStatic(method.modifiers)) null else instanceOf(method.declaringClass)
      value = PuliValues.plain(method.invoke(owner, *arguments.toTypedArray()))
      return
    }
    throw NoSuchMethodException(name + "(" + types.replace(" ", ", ") + ")")
  }

  private fun keep(thrown: Throwable, isSolutions: Boolean) {
    val cause = thrown.cause
    val isWrapper = thrown is InvocationTargetException || thrown is ExceptionInInitializerError
    when {
      exitStatus != null -> return
      isWrapper && cause != null -> keep(cause, true)
      thrown is VirtualMachineError || isSolutions && thrown !is LinkageError -> crash = thrown
      else -> trouble = thrown
    }
  }

  /** A program lasts as long as any of its threads that is no daemon. */
  private fun livingThreadOf(group: ThreadGroup): Thread? {
    val threads = arrayOfNulls<Thread>(group.activeCount() + 16)
    group.enumerate(threads)
    return threads.find { it != null && !it.isDaemon }
  }

  fun run(code: Class<*>, name: String, types: String, stackBytes: Long, seconds: Long) {
    Exit.current = this
    System.setIn((input as? String ?: "").byteInputStream(charset))
    System.setOut(printer(true))
    System.setErr(printer(!isProgram))
    val group = ThreadGroup("solution")
    val first = Thread(group, Runnable {
      try {
        call(code, name, types)
      } catch (thrown: Throwable) {
        keep(thrown, false)
      }
    }, "main", stackBytes)
    first.start()
    // Waits are counted, and no clock is read, so that a pause in a debugger costs nothing.
    var living = first
    for (wait in 1..seconds * 10) {
      living.join(100)
      if (exitStatus != null) return living.join(100)
      if (first.isAlive) continue
      if (!isProgram || crash != null) return
      living = livingThreadOf(group) ?: return
    }
    stuckAt = living.stackTrace.toList()
  }
}
