import java.lang.reflect.GenericArrayType
import java.lang.reflect.ParameterizedType
import java.lang.reflect.Type
import java.lang.reflect.WildcardType
import java.math.BigDecimal
import java.nio.ByteBuffer

/** Plain values: lists, strings, BigDecimals, booleans and null. */
object PuliValues {
  /** The next value: [COUNT and its items, "BYTES and those, t, f, n or a number. */
  fun read(tokens: ByteBuffer): Any? {
    val start = tokens.position()
    while (tokens.get().toInt() != 32) continue
    val word = String(tokens.array(), start, tokens.position() - 1 - start, Charsets.UTF_8)
    return when (word[0]) {
      '[' -> List(word.drop(1).toInt()) { read(tokens) }
      '"' -> {
        val bytes = ByteArray(word.drop(1).toInt())
        tokens.get(bytes).get()
        String(bytes, Charsets.UTF_8)
      }
      't', 'f' -> word == "t"
      'n' -> null
      else -> BigDecimal(word)
    }
  }

  private fun newArray(item: Class<*>, size: Int): Any =
    java.lang.reflect.Array.newInstance(item, size)

  private fun classOf(type: Type): Class<*> = when (type) {
    is GenericArrayType -> newArray(classOf(type.genericComponentType), 0).javaClass
    is ParameterizedType -> type.rawType as Class<*>
    else -> type as Class<*>
  }

  /** A new copy of a plain value as a parameter's type. Throws where it does not fit. */
  fun asType(value: Any?, type: Type): Any? {
    if (type is WildcardType) return asType(value, type.upperBounds[0])
    val raw = classOf(type)
    if (raw.isArray) {
      val itemType: Type = (type as? GenericArrayType)?.genericComponentType ?: raw.componentType
      val items = value as List<*>
      val array = newArray(raw.componentType, items.size)
      for (i in items.indices) java.lang.reflect.Array.set(array, i, asType(items[i], itemType))
      return array
    }
    if (type is ParameterizedType) {
      val items = (value as List<*>).map { asType(it, type.actualTypeArguments[0]) }
      if (raw.isInterface) return raw.cast(items.toMutableList())
      return raw.getConstructor(Collection::class.java).newInstance(items)
    }
    return when (raw.simpleName) {
      "char", "Character" -> (value as String)[0]
      "boolean", "Boolean" -> numberIn(value)!!.signum() != 0
      "int", "Integer" -> numberIn(value)!!.toBigIntegerExact().toInt()
      "long", "Long" -> numberIn(value)!!.longValueExact()
      "double", "Double" -> numberIn(value)!!.toDouble()
      "float", "Float" -> numberIn(value)!!.toFloat()
      else -> raw.cast(value as String)
    }
  }

  /** What a solution returned, as a plain value. NaN and the infinities stay as they are. */
  fun plain(value: Any?): Any? = when {
    value == null || value is Boolean -> value
    value is Number -> value.toString().toBigDecimalOrNull() ?: value
    value is Iterable<*> -> value.map { plain(it) }
    value.javaClass.isArray -> List(java.lang.reflect.Array.getLength(value)) {
      plain(java.lang.reflect.Array.get(value, it))
    }
    else -> value.toString()
  }

  /** As the sites have it, true is 1. Null for what is no number. */
  fun numberIn(value: Any?): BigDecimal? =
    if (value is Boolean) BigDecimal(if (value) 1 else 0) else value as? BigDecimal

  /** As JSON. */
  fun written(value: Any?): String = when (value) {
    is List<*> -> value.joinToString(",", "[", "]") { written(it) }
    is String ->
      "\"" + value.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + "\""
    is BigDecimal -> value.toPlainString()
    else -> value.toString()
  }
}
