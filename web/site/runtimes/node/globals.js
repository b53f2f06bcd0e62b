// Makes a worker's globals those of Node.js, and takes back what a program has done to them.

/** Beside the classes, whose names a program does not assign to. */
const SHARED_WITH_NODE =
  `globalThis undefined eval isFinite isNaN parseFloat parseInt escape unescape
  decodeURI decodeURIComponent encodeURI encodeURIComponent atob btoa performance structuredClone
  queueMicrotask constructor`.split(/\s+/);

/** The classes that learners add methods to. */
const EXTENDED = [Object, Array, String, Number, Boolean, BigInt, Function, Map, Set, RegExp];

const { getOwnPropertyDescriptor, defineProperty, deleteProperty, ownKeys } = Reflect;

export class NodeGlobals {
  constructor() {
    // Programs assign to variables that they never declared, and `location` or `name` would not
    // keep their values.
    for (let one = globalThis; one !== Object.prototype; one = Object.getPrototypeOf(one)) {
      for (const name of Object.getOwnPropertyNames(one))
        if (/^[a-z]/.test(name) && !SHARED_WITH_NODE.includes(name)) deleteProperty(one, name);
    }
    const objects = [Math, JSON, ...EXTENDED.flatMap((one) => [one, one.prototype])];
    this.firstProperties = [globalThis, ...objects].map((object) => {
      const keys = ownKeys(object);
      const descriptors = keys.map((key) => getOwnPropertyDescriptor(object, key) ?? {});
      return { object, keys, descriptors };
    });
  }

  /** @param {object} names */
  add(names) {
    Object.assign(globalThis, names);
  }

  /** It uses no method of a class, since the program may have replaced any. */
  restore() {
    for (let i = 0; i < this.firstProperties.length; ++i) {
      const { object, keys, descriptors } = this.firstProperties[i];
      /** @type {Record<PropertyKey, unknown>} */
      const isFirst = { __proto__: null };
      for (let at = 0; at < keys.length; ++at) {
        isFirst[keys[at]] = true;
        const first = descriptors[at];
        if (first.writable && Reflect.get(object, keys[at]) !== first.value)
          defineProperty(object, keys[at], first);
      }
      const now = ownKeys(object);
      for (let at = 0; at < now.length; ++at)
        if (!isFirst[now[at]]) deleteProperty(object, now[at]);
    }
  }
}
