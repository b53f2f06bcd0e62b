import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Plain values: lists, strings, BigDecimals, booleans and null. */
final class PuliValues {
  private PuliValues() {}

  /** The next value: [COUNT and its items, "BYTES and those, t, f, n or a number. */
  static Object read(ByteBuffer tokens) {
    StringBuilder word = new StringBuilder();
    for (byte next = tokens.get(); next != ' '; next = tokens.get()) {
      word.append((char) next);
    }
    char mark = word.charAt(0);
    if (mark == '[') {
      List<Object> items = new ArrayList<>();
      for (int left = Integer.parseInt(word.substring(1)); left > 0; left--) {
        items.add(read(tokens));
      }
      return items;
    } else if (mark == '"') {
      byte[] bytes = new byte[Integer.parseInt(word.substring(1))];
      tokens.get(bytes).get();
      return new String(bytes, StandardCharsets.UTF_8);
    } else if (mark == 't' || mark == 'f') {
      return mark == 't';
    }
    return mark == 'n' ? null : new BigDecimal(word.toString());
  }

  private static Class<?> classOf(Type type) {
    if (type instanceof GenericArrayType) {
      Class<?> item = classOf(((GenericArrayType) type).getGenericComponentType());
      return Array.newInstance(item, 0).getClass();
    }
    return (Class<?>) (type instanceof ParameterizedType ? ((ParameterizedType) type).getRawType()
                                                         : type);
  }

  /** A new copy of a plain value as a parameter's type. Throws where it does not fit. */
  @SuppressWarnings("unchecked")
  static Object asType(Object value, Type type) throws Exception {
    if (type instanceof WildcardType) {
      return asType(value, ((WildcardType) type).getUpperBounds()[0]);
    }
    Class<?> raw = classOf(type);
    if (raw.isArray()) {
      Type item = type == raw ? raw.getComponentType()
                              : ((GenericArrayType) type).getGenericComponentType();
      List<?> items = (List<?>) value;
      Object array = Array.newInstance(raw.getComponentType(), items.size());
      for (int i = 0; i < items.size(); i++) {
        Array.set(array, i, asType(items.get(i), item));
      }
      return array;
    } else if (type instanceof ParameterizedType) {
      Object list = raw.isInterface() ? new ArrayList<>() : raw.getConstructor().newInstance();
      Type itemType = ((ParameterizedType) type).getActualTypeArguments()[0];
      for (Object item : (List<?>) value) {
        ((Collection<Object>) raw.cast(list)).add(asType(item, itemType));
      }
      return list;
    } else if (raw == char.class || raw == Character.class) {
      return ((String) value).charAt(0);
    } else if (raw == boolean.class || raw == Boolean.class) {
      return numberIn(value).signum() != 0;
    } else if (raw == int.class || raw == Integer.class) {
      return numberIn(value).toBigIntegerExact().intValue();
    } else if (raw == long.class || raw == Long.class) {
      return numberIn(value).longValueExact();
    } else if (raw == double.class || raw == Double.class) {
      return numberIn(value).doubleValue();
    } else if (raw == float.class || raw == Float.class) {
      return numberIn(value).floatValue();
    }
    return raw.cast((String) value);
  }

  /** What a solution returned, as a plain value. NaN and the infinities stay as they are. */
  static Object plain(Object value) {
    List<Object> items = new ArrayList<>();
    if (value == null || value instanceof Boolean) {
      return value;
    } else if (value instanceof Number) {
      return value.toString().matches("NaN|-?Infinity") ? value : new BigDecimal(value.toString());
    } else if (value instanceof Iterable) {
      for (Object item : (Iterable<?>) value) {
        items.add(plain(item));
      }
    } else if (value.getClass().isArray()) {
      for (int i = 0; i < Array.getLength(value); i++) {
        items.add(plain(Array.get(value, i)));
      }
    } else {
      return value.toString();
    }
    return items;
  }

  /** As the sites have it, true is 1. Null for what is no number. */
  static BigDecimal numberIn(Object value) {
    if (value instanceof Boolean) {
      return (Boolean) value ? BigDecimal.ONE : BigDecimal.ZERO;
    }
    return value instanceof BigDecimal ? (BigDecimal) value : null;
  }

  /** As JSON. */
  static String written(Object value) {
    if (value instanceof List) {
      List<String> items = new ArrayList<>();
      for (Object item : (List<?>) value) {
        items.add(written(item));
      }
      return "[" + String.join(",", items) + "]";
    } else if (value instanceof String) {
      String text = ((String) value).replace("\\", "\\\\").replace("\"", "\\\"");
      return '"' + text.replace("\n", "\\n") + '"';
    }
    return value instanceof BigDecimal ? ((BigDecimal) value).toPlainString() : "" + value;
  }
}
