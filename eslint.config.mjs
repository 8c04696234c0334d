import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { folderRule } from './scripts/folder-rules.mjs';

const hostGlobals = ['process', 'Buffer', 'require', '__dirname', 'fetch', 'window', 'document'];

export default defineConfig(
  globalIgnores(['dist/', '.vscode-test/', 'test-results/', 'scripts/sample/', 'test/fixtures/']),
  js.configs.recommended,
  {
    files: ['**/*.{js,cjs,mjs}'],
    languageOptions: { globals: globals.node },
  },
  {
    files: ['{test,scripts}/**/*.{ts,tsx}'],
    extends: [tseslint.configs.recommended],
  },
  {
    files: ['{src,webview}/**/*.{ts,tsx}'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
    },
    plugins: { folders: { rules: { imports: folderRule } } },
    rules: {
      'folders/imports': 'error',
      'no-restricted-syntax': [
        'error',
        {
          selector: "ImportDeclaration[source.value='zod'] > ImportSpecifier[imported.name='z']",
          message: "Write `import * as z from 'zod'`. This form bundles 350 KB of unused locales.",
        },
      ],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@typescript-eslint/restrict-template-expressions': [
        'error',
        { allowAny: false, allowBoolean: false, allowNullish: false, allowNumber: true },
      ],
    },
  },
  {
    files: ['src/common/**', 'src/interview/**'],
    rules: { 'no-restricted-globals': ['error', ...hostGlobals] },
  },
);
