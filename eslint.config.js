import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "pkg", "target"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["www/**", "examples/**"], languageOptions: { globals: globals.browser } },
  { files: ["www/worker-loader.js"], languageOptions: { globals: { ...globals.worker, wasm_bindgen: "readonly" } } },
  {
    // These run in Node, and hand functions to the page.
    files: ["*.js", "tests/**", "benches/**", "scripts/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser, tetris: "readonly" } },
  },
];
