// Run from the repository's root, so that it reaches the page's scripts too.

import js from "@eslint/js";
import globals from "globals";

const engine = { importObject: "readonly", wasm_exports: "writable", wasm_memory: "writable" };

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["assets/web/*.js"], languageOptions: { globals: { ...globals.browser, ...engine } } },
  { files: ["assets/web/worker/*.js"], languageOptions: { globals: globals.serviceworker } },
  {
    files: ["tests/browser/*.js"],
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
  },
];
