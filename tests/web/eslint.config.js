// Run from the top of the checkout. Debian's ESLint is too old to read this syntax.
import js from '@eslint/js';
import globals from 'globals';

export default [
  js.configs.recommended,
  {files: ['src/**/*.js'], languageOptions: {sourceType: 'script', globals: globals.browser}},
  {files: ['tests/**/*.js'], languageOptions: {globals: {...globals.browser, ...globals.node}}},
];
