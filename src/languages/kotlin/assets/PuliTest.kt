/** One test, and whether a result is its answer. */
class PuliTest(fields: List<*>) {
  /** A function's arguments and value as plain values, or a program's input and output. */
  val input: Any? = fields[0]
  val answer: Any? = fields[1]
  val marks = (fields[2] as String).split(" ")
  private val absoluteTolerance = (fields[3] as Number).toDouble()
  private val relativeTolerance = (fields[4] as Number).toDouble()
  private val isTolerant = absoluteTolerance + relativeTolerance > 0
  val witness = fields[5] as String

  private fun isNear(got: Double, wanted: Double): Boolean {
    val allowed = Math.max(absoluteTolerance, relativeTolerance * Math.abs(wanted))
    // The factor is for the rounding of this very comparison.
    return Math.abs(got - wanted) <= allowed * 1.000001
  }

  private fun areSameScalars(got: Any?, wanted: Any?): Boolean {
    val given = PuliValues.numberIn(got)
    val right = PuliValues.numberIn(wanted)
    if (given == null || right == null) {
      val text = PuliValues.written(wanted)
      return PuliValues.written(got) == text || "digits" in marks && got == text
    }
    val areWhole = given.toDouble() % 1 == 0.0 && right.toDouble() % 1 == 0.0
    return when {
      !areWhole || isTolerant && "whole" !in marks -> isNear(given.toDouble(), right.toDouble())
      given.scale() == 0 && right.scale() == 0 -> given == right
      else -> given.toDouble() == right.toDouble()
    }
  }

  private fun areSame(got: Any?, wanted: Any?, depth: Int): Boolean {
    if (got !is List<*> || wanted !is List<*>) return areSameScalars(got, wanted)
    if (got.size != wanted.size) return false
    val isOrderFree = if (depth == 0) "outer" in marks else depth == 1 && "inner" in marks
    if (!isOrderFree) return got.indices.all { areSame(got[it], wanted[it], depth + 1) }
    val unmatched = got.toMutableList()
    for (item in wanted) {
      val match = unmatched.indexOfFirst { areSame(it, item, depth + 1) }
      if (match < 0) return false
      unmatched.removeAt(match)
    }
    return true
  }

  fun acceptsValue(value: Any?) = areSame(value, answer, 0)

  private fun areSameWords(got: String, wanted: String) =
    got.equals(wanted, "caseless" in marks) ||
      isTolerant &&
      isNear(got.toDoubleOrNull() ?: Double.NaN, wanted.toDoubleOrNull() ?: Double.NaN)

  /** Its lines without the blanks at their ends, or its words. */
  private fun piecesOf(text: String) =
    if ("lines" in marks) text.trimEnd().lines().map { it.trimEnd() }
    else text.trim().split(Regex("\\s+"))

  fun acceptsOutput(output: String): Boolean {
    val got = piecesOf(output)
    val wanted = piecesOf(answer as String)
    return got.size == wanted.size && got.indices.all { areSameWords(got[it], wanted[it]) }
  }

  /** Whether an output that is not the answer may be right all the same. */
  fun leavesOpen(output: String): Boolean {
    if ("ends" !in marks) return "open" in marks
    val got = piecesOf(output)
    val wanted = piecesOf(answer as String)
    return got.size == wanted.size && got[0] == wanted[0] &&
      got[got.size - 1] == wanted[got.size - 1]
  }
}
