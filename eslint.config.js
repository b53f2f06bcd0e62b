import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  {
    files: ["src/document/assets/*.js", "web/**/*.js"],
    languageOptions: { globals: globals.browser },
    rules: {
      // Text from an input must stay text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  {
    files: ["tests/{page,site}/*.js", "web/site/build/*.js", "bench/*.js", "scripts/pictures", "**/*.cjs"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  {
    // The type checker knows the constants that the site's build puts in.
    files: ["web/site/**/*.js"],
    rules: { "no-undef": "off" },
  },
  {
    // It is pasted below a program, which calls it before any `let` of its own would be set.
    files: ["src/languages/javascript/assets/probe.cjs"],
    languageOptions: { sourceType: "script" },
    rules: { "no-var": "off" },
  },
];
