// For all the JavaScript in the repository; scripts/lint-js runs it from the top.

import js from '@eslint/js';

export default [
  js.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    rules: {
      'curly': 'error',
      'eqeqeq': 'error',
      'max-lines-per-function': ['error', 80],
      'no-eval': 'error',
      'no-restricted-properties': ['error', { property: 'innerHTML', message: "A user's text stays text." }],
      // The type checker knows each file's globals better.
      'no-undef': 'off',
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
];
