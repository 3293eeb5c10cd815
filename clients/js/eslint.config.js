import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  { ignores: ["dist", "src/generated"] },
  js.configs.recommended,
  ...typescript.configs.recommended,
  { files: ["*.js"], languageOptions: { globals: globals.nodeBuiltin } },
];
