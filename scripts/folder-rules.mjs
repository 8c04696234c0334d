import { isBuiltin } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

/** The parts of src/, top row first. A part may import itself and the rows below its own. */
const ROWS = [
  ['extension'],
  ['vscode', 'cli'],
  ['protocol', 'mcp'],
  ['workflows'],
  ['runs'],
  ['plans', 'handoff'],
  ['interviewers'],
  ['reading'],
  ['specs'],
  ['models'],
  ['agents'],
  ['workspace', 'storage'],
  ['interview'],
  ['common'],
];

/** Packages that only some places may import. */
const RESERVED = {
  vscode: ['src/vscode', 'src/extension'],
  '@vscode/webview-ui-toolkit': ['webview/controls'],
};

/** Places that must run anywhere, and so import nothing from Node. */
const WITHOUT_NODE = ['src/common', 'src/interview', 'src/protocol', 'webview'];

const root = fileURLToPath(new URL('..', import.meta.url));

const placeOf = (file) =>
  path
    .relative(root, file)
    .replaceAll(path.sep, '/')
    .replace(/\.[jt]sx?$/, '');
const within = (place, folder) => place === folder || place.startsWith(`${folder}/`);
const partOf = (place) => place.split('/')[1];
const rowOf = (place) => ROWS.findIndex((row) => row.includes(partOf(place)));

function packageFault(from, name) {
  if (isBuiltin(name) && WITHOUT_NODE.some((folder) => within(from, folder))) {
    return `${from} runs outside Node too, so it may not import ${name}.`;
  }
  const [reserved, owners] = Object.entries(RESERVED).find(([key]) => within(name, key)) ?? [];
  if (owners && !owners.some((folder) => within(from, folder))) {
    return `Only ${owners.join(' and ')} may import ${reserved}.`;
  }
}

function webviewFault(to, typesOnly) {
  if (within(to, 'webview') || to === 'src/protocol') return;
  if (within(to, 'src') && typesOnly) return;
  return 'The webview may import only src/protocol and, with `import type`, types from src.';
}

function sourceFault(from, to) {
  if (to === 'package.json') return;
  if (!within(to, 'src')) return `src may not import ${to}.`;
  if (partOf(from) === partOf(to) || rowOf(to) > rowOf(from)) return;
  return `src/${partOf(from)} may import only the rows below it, and src/${partOf(to)} is not in one.`;
}

function importFault(file, specifier, typesOnly) {
  const from = placeOf(file);
  if (!specifier.startsWith('.')) return packageFault(from, specifier);
  const to = placeOf(path.resolve(path.dirname(file), specifier));
  return within(from, 'webview') ? webviewFault(to, typesOnly) : sourceFault(from, to);
}

/** An ESLint rule that holds the tables above for every form of import. */
export const folderRule = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const check = (source, typesOnly) => {
      if (typeof source?.value !== 'string') return;
      const message = importFault(context.filename, source.value, typesOnly);
      if (message) context.report({ node: source, message });
    };
    return {
      Program(node) {
        const place = placeOf(context.filename);
        if (within(place, 'src') && rowOf(place) === -1) {
          const message = `Give src/${partOf(place)} a row in scripts/folder-rules.mjs.`;
          context.report({ node, message });
        }
      },
      ImportDeclaration: (node) => check(node.source, node.importKind === 'type'),
      ExportNamedDeclaration: (node) => check(node.source, node.exportKind === 'type'),
      ExportAllDeclaration: (node) => check(node.source, node.exportKind === 'type'),
      ImportExpression: (node) => check(node.source, false),
      TSImportType: (node) => check(node.source, true),
    };
  },
};
