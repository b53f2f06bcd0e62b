// A browser's call stack holds about 10,000 calls, and a depth-first search needs far more. This
// rewrites a recursive call, in LLVM's text, so that now and then it asks the host for a new stack.

/** A power of two. Their frames must fit into the megabyte that a browser gives. */
const CALLS_A_STACK = 1024;

const OWN_TYPE = '!{!"puli", !{!"omnipotent char", !{!"Simple C++ TBAA"}, i64 0}, i64 0}';
/** For an access to a variable of puli's: it needs no check, and keeps no other from being optimised. */
export const UNSEEN = `!nosanitize !{}, !tbaa !{${OWN_TYPE}, ${OWN_TYPE}, i64 0}`;

export const RECURSION_HELPERS = `
@puli.depth = internal global i32 0
declare void @puli_on_new_stack(ptr) nounwind "wasm-import-module"="puli" "wasm-import-name"="onNewStack"
`;

/** A lambda calls itself through this, the call operator of std::function. */
export const THROUGH_FUNCTION = /^@"?_ZNKSt3__28functionI.*clE/;

/**
 * Defines a function that does what another does.
 * @param {string} head The other's first line.
 * @param {string} name
 */
export function withRoomToRecurse(head, name) {
  const [, result, callee, list] = /(\w+) (@"[^"]*"|@[\w.$]+)\((.*%\d+|)\) /.exec(head) ?? [];
  if (!callee) return undefined;
  const types = [...list.matchAll(/(\w+).*? %\d+(?:, |$)/g)].map(([, type]) => type);
  const hasResult = result !== "void";
  /** @type {(write: (type: string, at: number) => string) => string} */
  const forEachArgument = (write) => types.map(write).join("\n");
  /** @type {(text: string) => string} */
  const ifResult = (text) => (hasResult ? text : "");
  return `
${forEachArgument((type, at) => `${name}.${at} = internal global ${type} zeroinitializer`)}
${ifResult(`${name}.result = internal global ${result} zeroinitializer`)}

define internal void ${name}.resume() {
${forEachArgument((type, at) => `  %kept${at} = load ${type}, ptr ${name}.${at}`)}
  ${ifResult("%result = ")}call ${result} ${callee}(${list.replace(/ %(\d+)(?=, |$)/g, " %kept$1")})
  ${ifResult(`store ${result} %result, ptr ${name}.result`)}
  ret void
}

define internal ${result} ${name}(${list}) alwaysinline {
  %depth = load i32, ptr @puli.depth, ${UNSEEN}
  %deeper = add i32 %depth, 1
  store i32 %deeper, ptr @puli.depth, ${UNSEEN}
  %on_this_stack = and i32 %deeper, ${CALLS_A_STACK - 1}
  %is_full = icmp eq i32 %on_this_stack, 0
  br i1 %is_full, label %move, label %stay
stay:
  ${ifResult("%here = ")}call ${result} ${callee}(${list})
  br label %done
move:
${forEachArgument((type, at) => `  store ${type} %${at}, ptr ${name}.${at}`)}
  call void @puli_on_new_stack(ptr ${name}.resume)
  ${ifResult(`%there = load ${result}, ptr ${name}.result`)}
  br label %done
done:
  ${ifResult(`%result = phi ${result} [%here, %stay], [%there, %move]`)}
  store i32 %depth, ptr @puli.depth, ${UNSEEN}
  ret ${result} ${ifResult("%result")}
}
`;
}
