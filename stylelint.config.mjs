// Fails for CSS that is newer than the browsers in package.json.

// A browser without these draws the same page less neatly. docs/network.md tells of the first.
const niceties = [
  ...["align-content", "align-items", "justify-content"].map((name) => `properties.${name}.flex_context.safe_unsafe`),
  "properties.text-wrap",
  "properties.-webkit-tap-highlight-color",
  "at-rules.media.scripting",
];

export default {
  ignoreFiles: ["static/built/**"],
  plugins: ["stylelint-browser-compat"],
  rules: { "plugin/browser-compat": [true, { allow: { features: niceties, partialImplementation: true } }] },
};
