import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/"] },
  js.configs.recommended,
  { files: ["tests/**", "bench/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  // The report's scripts share one page, and no server is there to load them as modules.
  { files: ["src/**"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["engines/**"], languageOptions: { globals: globals.browser } },
];
