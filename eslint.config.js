import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { FUNCTION_HELP } from './src/lib/notebook/course/help.ts';

const impureGlobals = ['window', 'document', 'localStorage', 'process', 'performance', 'Date'];

export default defineConfig(
  { ignores: ['dist', 'build', '.astro', '.cache', 'test-results', 'tests/samples'] },
  { ignores: ['**/generated'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  astro.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
      // Sets and maps here are built once and replaced, never changed in place.
      'svelte/prefer-svelte-reactivity': 'off',
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    rules: { 'no-undef': 'off', 'no-useless-assignment': 'off' },
  },
  {
    files: ['src/**/*.ts', 'scripts/**/*.ts', 'bench/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['src/lib/**'],
    rules: {
      'no-restricted-globals': ['error', ...impureGlobals],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  {
    // What learners read: plain scripts, whose functions are called from outside.
    files: ['src/lib/*/programs/**/*.js', 'tests/programs/**/*.js'],
    languageOptions: { sourceType: 'script' },
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { vars: 'local', args: 'none' }],
      'svelte/no-inner-declarations': 'off',
    },
  },
  {
    // These import one another, and are joined into one script before a learner sees them.
    files: ['src/lib/*/programs/{listings/,}*.js'],
    languageOptions: { sourceType: 'module' },
  },
  {
    // An outline declares what the learner is going to use.
    files: ['src/lib/*/programs/*/starter.js'],
    rules: { '@typescript-eslint/no-unused-vars': 'off', 'prefer-const': 'off' },
  },
  {
    // Cells: the course is at hand, a last line is shown, and a function may be there to be tried.
    files: ['**/src/content/**/*.js'],
    languageOptions: {
      sourceType: 'script',
      globals: Object.fromEntries(
        ['solvable', 'print', ...FUNCTION_HELP.map(({ name }) => name)].map((name) => [
          name,
          'readonly',
        ]),
      ),
    },
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { vars: 'local', args: 'none' }],
      '@typescript-eslint/no-unused-expressions': 'off',
      'no-redeclare': ['error', { builtinGlobals: false }],
      'svelte/no-inner-declarations': 'off',
    },
  },
  { files: ['src/content/*/cells/sandbox.js'], rules: { 'no-undef': 'off' } },
  { files: ['*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  {
    files: ['tests/**'],
    rules: {
      '@typescript-eslint/no-non-null-assertion': 'off',
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'ExpressionStatement > CallExpression[callee.object.name=fc][callee.property.name=assert]',
          message: 'Await fc.assert, or the test cannot fail.',
        },
      ],
    },
  },
);
