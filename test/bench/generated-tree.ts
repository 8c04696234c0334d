import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';

const FILES_A_FOLDER = 25;
const FUNCTIONS_A_FILE = 12;
const SYLLABLES = 'ba co de fi gu ha jo ke lu mo ne pi qua ro su ti vo wa xe zu'.split(' ');

/** Real words at the ranks they take in the vocabulary, so that an idea has common and rare ones. */
const PLANTED = new Map([
  [40, 'request'],
  [150, 'api'],
  [600, 'limit'],
  [2500, 'rate'],
]);

const VOCABULARY = Array.from(
  { length: 8000 },
  (_, rank) =>
    PLANTED.get(rank) ??
    [1, 20, 400].map((place) => SYLLABLES[Math.floor(rank / place) % 20]).join(''),
);

/** A git repository of TypeScript files of about 2 KB, whose words follow Zipf's law. */
export function generateTree(root: string, fileCount: number): void {
  let seed = 1;
  const word = () => {
    seed = (seed * 48271) % 2147483647;
    return VOCABULARY[Math.floor(VOCABULARY.length ** (seed / 2147483647))] ?? '';
  };
  const name = () => word() + word().replace(/^./, (first) => first.toUpperCase());
  const code = () =>
    `/** ${word()} ${word()} ${word()} */\nexport function ${name()}(${word()}: string): number {\n` +
    `  const ${word()} = ${name()}(${word()});\n  return ${word()}.length + 1;\n}\n`;
  for (let index = 0; index < fileCount; index++) {
    const group = Math.floor(index / FILES_A_FOLDER);
    const folder = path.join(root, 'packages', `p${group % 50}`, 'src', `m${group}`);
    if (index % FILES_A_FOLDER === 0) mkdirSync(folder, { recursive: true });
    const text = Array.from({ length: FUNCTIONS_A_FILE }, code).join('\n');
    writeFileSync(path.join(folder, `${word()}-${index}.ts`), text);
  }
  writeFileSync(path.join(root, 'package.json'), '{ "scripts": { "test": "vitest" } }\n');
  writeFileSync(path.join(root, '.gitignore'), 'node_modules/\ndist/\n*.log\n');
  execFileSync('git', ['init', '--quiet'], { cwd: root });
  // Fills the index without writing an object for each file.
  const input = execFileSync('git', ['ls-files', '--others'], { cwd: root, maxBuffer: 2 ** 28 });
  execFileSync('git', ['update-index', '--add', '--info-only', '--stdin'], { cwd: root, input });
}
