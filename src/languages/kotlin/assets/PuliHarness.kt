import java.io.PrintStream
import java.nio.ByteBuffer
import java.nio.charset.Charset

/**
 * Runs the tests, smallest first, and tells of the first that fails. `code` is the object around
 * the solution.
 */
class PuliHarness(private val code: Class<*>, pieces: List<String>) {
  /** The tests, the settings and every sentence, by name. */
  private val data =
    (PuliValues.read(ByteBuffer.wrap(pieces.joinToString("").toByteArray())) as List<*>)
      .map { it as List<*> }.associateBy({ it[0] }, { it[1] })
  private val own = Charset.defaultCharset()
  private val encoding = System.getProperty("stdout.encoding", own.name())
  // Where no locale is set, Java would print a question mark for each Korean letter.
  private val out: PrintStream =
    if (Regex("US-ASCII|ANSI_X3.*").matches(encoding)) PrintStream(System.out, true, "UTF-8")
    else System.out
  /** Is given up for the report, since the solution may have taken all other memory. */
  private var reserve: ByteArray? = ByteArray(8 shl 20)

  private fun text(name: String) = data[name] as String

  private fun number(name: String) = (data[name] as Number).toLong()

  private fun say(name: String, vararg values: Any?) {
    var sentence = text(name)
    for (i in values.indices) sentence = sentence.replace("{$i}", values[i].toString())
    out.println(sentence)
  }

  private fun show(label: String, text: String, most: Int = text.length) {
    say(label)
    for (line in text.take(most).trimEnd('\r', '\n').lines()) out.println("  $line")
    if (text.length > most) say("cut", text.length - most)
  }

  private fun showTest(test: PuliTest, trial: PuliTrial, hasResult: Boolean) {
    val isProgram = test.input is String
    val names = data["names"] as List<*>
    val input = test.input as? String ?: names.indices.joinToString("\n") {
      "${names[it]} = ${PuliValues.written((test.input as List<*>)[it])}"
    }
    val answer = if (isProgram) test.answer as String else PuliValues.written(test.answer)
    out.println()
    show("input", input)
    show("expected", answer)
    if (hasResult) {
      val got = if (isProgram) trial.output() else PuliValues.written(trial.value)
      show("got", if (got.isBlank()) text("nothing") else got, answer.length + MOST_SHOWN)
    }
    if (test.witness != "") show("witness", test.witness)
    if (!(isProgram && hasResult) && trial.output() != "") {
      show("printed", trial.output(), MOST_SHOWN)
    }
    if ("open" in test.marks) say("several")
    if ("guessed" in test.marks) say("guessed")
  }

  /** The innermost few calls that lie in the solution. An IDE makes links of them. */
  private fun showCalls(calls: List<StackTraceElement>) {
    for (call in calls.filter { it.className.startsWith(code.name) }.take(4)) {
      say("call", call.lineNumber, call)
    }
  }

  private fun report(test: PuliTest, trial: PuliTrial, passed: Int): Int {
    reserve = null
    val megabytes = Runtime.getRuntime().maxMemory() shr 20
    val lacksMemory = trial.crash is OutOfMemoryError && megabytes < number("megabytes")
    val lacksLetters =
      "unicode" in test.marks && !own.newEncoder().canEncode("${test.input}${test.answer}")
    when {
      trial.trouble != null -> say("trouble", trial.trouble)
      lacksLetters -> say("encoding", own)
      trial.stuckAt != null -> say("endless", number("seconds"))
      lacksMemory -> say("memory", megabytes, number("megabytes"))
      trial.crash != null -> say("crash", trial.crash)
      !trial.hasEndedWell() -> say("exit", trial.exitStatus)
      else -> say("wrong")
    }
    if (trial.trouble != null || lacksLetters) return NO_VERDICT
    showCalls(trial.stuckAt ?: trial.crash?.stackTrace?.toList() ?: emptyList())
    say("place", passed)
    showTest(test, trial, trial.hasEndedWell())
    return if (lacksMemory) NO_VERDICT else FAILED
  }

  private fun passes(test: PuliTest, trial: PuliTrial) = trial.hasEndedWell() &&
    if (test.input is String) test.acceptsOutput(trial.output()) else test.acceptsValue(trial.value)

  private fun attempt(test: PuliTest, charset: Charset): PuliTrial {
    val trial = PuliTrial(test.input, charset)
    trial.run(code, text("function"), text("types"), number("stack"), number("seconds"))
    return trial
  }

  /** A program may read in this computer's encoding, or in the site's, which is UTF-8. */
  private fun attempt(test: PuliTest): PuliTrial {
    if ("unicode" !in test.marks || own == Charsets.UTF_8) return attempt(test, Charsets.UTF_8)
    val trial = attempt(test, own)
    if (passes(test, trial) || trial.stuckAt != null) return trial
    val other = attempt(test, Charsets.UTF_8)
    return if (passes(test, other)) other else trial
  }

  private fun check(): Int {
    val tests = (data["tests"] as List<*>).map { PuliTest(it as List<*>) }
    say("start", tests.size)
    val start = System.nanoTime()
    var passed = 0
    var undecided = 0
    var showUndecided = {}
    for (test in tests) {
      val trial = attempt(test)
      // This computer may be slower than the site's.
      if (trial.stuckAt != null && "large" in test.marks) break
      when {
        passes(test, trial) -> passed++
        !test.leavesOpen(trial.output()) || !trial.hasEndedWell() ->
          return report(test, trial, passed)
        undecided++ == 0 -> showUndecided = { showTest(test, trial, true) }
      }
      if (System.nanoTime() - start > MOST_NANOSECONDS) break
    }
    val left = tests.size - passed - undecided
    val summary = if (undecided > 0) "undecided" else if (left > 0) "slow" else "passed"
    say(summary, passed, undecided, left)
    say("unchecked")
    showUndecided()
    return if (undecided + left > 0) NO_VERDICT else PASSED
  }

  /** It ends the process, and any endless loop in it. */
  fun run() {
    for (property in data["properties"] as List<*>) System.setProperty(property as String, "1")
    Runtime.getRuntime().addShutdownHook(Thread { say("stopped") })
    var status = NO_VERDICT
    try {
      status = check()
    } catch (trouble: Throwable) {
      reserve = null
      say("trouble", trouble)
    } finally {
      out.flush()
      Runtime.getRuntime().halt(status)
    }
  }

  private companion object {
    const val PASSED = 0
    const val FAILED = 1
    const val NO_VERDICT = 3
    const val MOST_SHOWN = 2000
    const val MOST_NANOSECONDS = 60_000_000_000L
  }
}
