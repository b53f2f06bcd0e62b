// clang's messages, for a core that goes by GCC's and must not blame a source for this toolchain.

/** Slips that every compiler refuses. A name that starts with _ may be one of libstdc++'s own. */
const PLAIN_SLIP = new RegExp(
  `^(expected |extraneous |missing terminating|(use of undeclared identifier|unknown type name|no member named) '[^_]|` +
    `no matching (member )?function|too (few|many) arguments|invalid operands|redefinition of '\\w+'$|` +
    `no viable (conversion|overloaded)|cannot initialize|subscripted value|called object|member reference|` +
    `expression is not assignable|'(break|continue)' statement|reference to non-static member|array subscript is not)`,
);
/** Types that are the same on the site and two here: as an error words them, and as a source does. */
const OTHER_TYPES = [
  [/\blong\b/, /int(64|max|ptr)_t/],
  [/__wrap_iter|iterator/, /\barray\s*<|string_view/],
];
/** A name of the source's is the library's too. Fewer headers or an older dialect may not have it. */
export const NAME_CLASH =
  /^(?!puli_adapter).*error: .*(is ambiguous|different kind|different type|conflicting|differ only)/m;
/** Words that only some dialects know, or reserve. */
const OF_A_DIALECT = /error: .*'(contains|ranges|views|requires|concept)'/;

/** @param {string} errors */
export const dependsOnDialect = (errors) => NAME_CLASH.test(errors) || OF_A_DIALECT.test(errors);

/** The first error with its notes. @param {string} errors */
const firstError = (errors) =>
  errors.split(/^(?=.*\berror: )/m).find((part) => /\berror: /.test(part)) ?? errors;

/** The first error in one line, without puli's name for the source. @param {string} errors */
export const firstLine = (errors) =>
  firstError(errors)
    .split("\n")[0]
    .replace(/^puli_\S*?:(\d+):\d+:/, "$1 |")
    .replace(/^\/usr\/\S*\//, "");

/** The core then tries another adapter, or none. @param {string} errors */
export const blamesAdapter = (errors) =>
  /^puli_adapter:.*(error: |requested here)/m.test(firstError(errors));

/** @type {(errors: string, name: string, source: string) => boolean} */
export function isPlainSlip(errors, name, source) {
  const error = firstError(errors);
  const [, file, complaint] = /^(.*?):\d+:\d+: error: (.*)/.exec(error) ?? [];
  const isAboutOtherType = OTHER_TYPES.some(
    ([said, written]) => said.test(error) && written.test(source),
  );
  return file === name && PLAIN_SLIP.test(complaint) && !isAboutOtherType;
}

/** @param {string} errors */
export function asGccSays(errors) {
  // GCC says where a template was asked for before the error, and clang after it.
  const origin = blamesAdapter(errors) ? "puli_adapter: required from here\n" : "";
  return origin + errors.replace(/^.*undefined symbol: (.*)/gm, "undefined reference to `$1'");
}

/**
 * The functions that a C source defines, as GCC's -aux-info lists them.
 * @param {string} tree From clang's -ast-dump.
 */
export function declarationsIn(tree) {
  const functions = tree
    .split(/^[|`]-/m)
    .filter((node) => node.startsWith("FunctionDecl") && node.includes("CompoundStmt"));
  const lines = functions.map((node) => {
    const [, name, result] = /(\w+) '([^(']*)/.exec(node) ?? [];
    const parameters = [...node.matchAll(/^..[|`]-ParmVarDecl .* (\w+) '(.*?)'/gm)].map(
      ([, own, type]) => `${type} ${own}`,
    );
    return `/* :NF */ ${result.trim()} ${name} (${parameters.join(", ") || "void"});\n`;
  });
  return lines.join("").replace(/\bbool\b/g, "_Bool");
}
