import js from "@eslint/js";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"];
const afterSafari15 = ["showModal", "checkVisibility", "requestSubmit", "randomUUID"];

export default [
  js.configs.recommended,
  {
    // Safari 15 has all of ES2021. tsconfig.json sets the same limit on the library.
    languageOptions: { ecmaVersion: 2021 },
    rules: {
      "no-undef": "off", // tsc knows the browser's names.
      eqeqeq: "error",
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...markup.map((property) => ({ property, message: "A player's text stays text." })),
        ...afterSafari15.map((property) => ({ property, message: "Safari 15 lacks it." })),
      ],
    },
  },
];
