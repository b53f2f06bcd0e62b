// A C or C++ source as tokens, before the preprocessor.

/**
 * @typedef {object} Token
 * @property {string} text
 * @property {string} before The blanks and comments in front of it.
 * @property {number} line
 */

const BLANKS = /(?:\s|\\\r?\n|\/\/.*|\/\*[^]*?\*\/)*/;
const INCLUDE = /#[ \t]*include[ \t]*[<"].*?[>"]/;
const LITERAL = /R"(?<fence>\w*)\([^]*?\)\k<fence>"|"(?:\\[^]|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/;
const OTHER = /\.?\d(?:[eEpP][-+]|['\w.])*|\w+|->|::|[^]|$/;
const TOKEN = new RegExp(
  `(${BLANKS.source})(${INCLUDE.source}|${LITERAL.source}|${OTHER.source})`,
  "g",
);

/** After one of these, a name or a bracket starts an expression. */
const BEFORE_EXPRESSION = /^(return|else|do|case|if|while|for|switch|throw|and|or|not|xor|sizeof)$/;

/** Together they are the whole of `source`. @type {(source: string) => Token[]} */
export function tokensOf(source) {
  let line = 1;
  return [...source.matchAll(TOKEN)].map(([, before, text]) => {
    line += before.split("\n").length - 1;
    return { before, text, line };
  });
}

/** @param {Token | undefined} token */
export const isName = (token) =>
  /^[a-z_]\w*$/i.test(token?.text ?? "") && !BEFORE_EXPRESSION.test(token?.text ?? "");
