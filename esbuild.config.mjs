import { chmod } from 'node:fs/promises';
import path from 'node:path';
import * as esbuild from 'esbuild';

const watch = process.argv.includes('--watch');

/** What the bundle that the editor loads at activation leaves to bundles of their own. */
const ON_FIRST_USE = {
  app: 'src/vscode/app.ts',
  'document-todos': 'src/vscode/todos/document-todos.ts',
};

const loadedOnFirstUse = {
  name: 'loaded-on-first-use',
  setup(build) {
    build.onResolve({ filter: /^\./ }, ({ kind, path: file }) =>
      kind === 'dynamic-import'
        ? { path: `./${path.basename(file)}.js`, external: true }
        : undefined,
    );
  },
};

const executable = {
  name: 'executable',
  setup(build) {
    build.onEnd(async ({ errors }) => {
      if (errors.length === 0) await chmod(build.initialOptions.outfile, 0o755);
    });
  },
};

const shared = { bundle: true, minify: !watch, sourcemap: watch, logLevel: 'warning' };

const node = {
  ...shared,
  platform: 'node',
  format: 'cjs',
  target: 'node20',
  // The UMD build of jsonc-parser requires its parts at run time, which a bundle cannot serve.
  mainFields: ['module', 'main'],
  // The editor supplies `vscode` through `require` alone, so `import()` has to become one.
  supported: { 'dynamic-import': false },
};

const bundles = [
  {
    ...node,
    entryPoints: ['src/extension.ts'],
    outfile: 'dist/extension.js',
    external: ['vscode'],
    plugins: [loadedOnFirstUse],
  },
  { ...node, entryPoints: ON_FIRST_USE, outdir: 'dist', external: ['vscode'] },
  {
    ...node,
    entryPoints: ['src/cli/main.ts'],
    outfile: 'dist/cli.js',
    banner: { js: '#!/usr/bin/env node' },
    plugins: [executable],
  },
  {
    ...shared,
    entryPoints: ['webview/main.tsx', 'webview/panel.css', 'webview/sidebar.css'],
    outdir: 'dist/webview',
    platform: 'browser',
    format: 'iife',
    target: 'chrome122',
    jsx: 'automatic',
    jsxImportSource: 'preact',
    loader: { '.ttf': 'file' },
    assetNames: '[name]',
  },
];

async function buildAll() {
  const results = await Promise.allSettled(bundles.map((bundle) => esbuild.build(bundle)));
  const failures = results.filter(({ status }) => status === 'rejected');
  // esbuild has already printed every failure that carries a list of errors.
  for (const { reason } of failures) if (!reason.errors) console.error(reason);
  if (failures.length > 0) process.exitCode = 1;
}

/** The two lines printed here are the ones that .vscode/tasks.json waits for. */
async function watchAll() {
  console.log('[watch] building');
  const contexts = await Promise.all(bundles.map((bundle) => esbuild.context(bundle)));
  await Promise.allSettled(contexts.map((context) => context.rebuild()));
  await Promise.all(contexts.map((context) => context.watch()));
  console.log('[watch] ready');
}

await (watch ? watchAll() : buildAll());
