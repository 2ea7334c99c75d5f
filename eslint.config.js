import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    // One idea a line: no assignment or branch hides inside another expression.
    rules: {
      "no-multi-assign": "error",
      "no-nested-ternary": "error",
      "no-return-assign": ["error", "always"],
      "no-sequences": ["error", { allowInParentheses: false }],
      "no-unused-expressions": "error",
      "no-void": "error",
    },
  },
];
