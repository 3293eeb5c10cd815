import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["gen/"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.nodeBuiltin } },
];
