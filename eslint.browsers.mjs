// Fails for JavaScript that is newer than the browsers in package.json. The build lowers syntax, and adds no functions.

import compat from "eslint-plugin-compat";
import language from "eslint-plugin-es-x";
import globals from "globals";

// They have all of ES2022 but for looking behind, and `findLast` besides.
const { plugins, rules } = language.configs["flat/restrict-to-es2022"];
// With no types to go by, these would take an array's methods for an iterator's.
const ofArraysToo = ["every", "filter", "find", "flatmap", "foreach", "map", "reduce", "some"];

export default [
  { ignores: ["static/built/"] },
  {
    files: ["static/**/*.js"],
    languageOptions: { globals: globals.browser },
    plugins: { ...plugins, compat },
    // The pages ask whether these two are there, and do without.
    settings: { "es-x": { aggressive: true }, polyfills: ["navigator.vibrate", "navigator.wakeLock"] },
    rules: {
      ...rules,
      ...language.configs["flat/no-new-in-esnext"].rules,
      ...Object.fromEntries(ofArraysToo.map((name) => [`es-x/no-iterator-prototype-${name}`, ["error", { aggressive: false }]])),
      "es-x/no-array-prototype-findlast-findlastindex": "off",
      "es-x/no-regexp-lookbehind-assertions": "error",
      "compat/compat": "error",
    },
  },
];
