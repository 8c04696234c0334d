import { findNodeAtLocation, parseTree, type Node, type ParseError } from 'jsonc-parser';
import {
  languageClue,
  firstContentLine,
  type ManifestClue,
  type Manifest,
  type CommandPurpose,
  type ManifestLocation,
} from './manifest-helpers';

/** The names that projects give these scripts, the likeliest first. */
const SCRIPTS: [CommandPurpose, string[]][] = [
  ['test', ['test', 'test:unit', 'tests']],
  ['build', ['build', 'compile']],
  ['lint', ['lint']],
  ['typecheck', ['typecheck', 'type-check', 'check-types', 'check:types', 'tsc', 'phpstan']],
];

const LOCK_FILES: [file: string, runner: string][] = [
  ['pnpm-lock.yaml', 'pnpm'],
  ['pnpm-workspace.yaml', 'pnpm'],
  ['yarn.lock', 'yarn'],
  ['bun.lock', 'bun'],
  ['bun.lockb', 'bun'],
];

interface Entry extends ManifestLocation {
  value: unknown;
}

export function readPackageJson(manifest: Manifest): ManifestClue[] {
  const entries = createEntryReader(manifest);
  const needs = ['dependencies', 'devDependencies', 'peerDependencies'].flatMap((key) =>
    entries(key),
  );
  const typescript = needs.find(({ words }) => words === 'typescript');
  // A JavaScript project may use the compiler only to check its declarations.
  const isPlain = !manifest.hasSource(/(?<!\.d)\.[cm]?tsx?$/) && manifest.hasSource(/\.[cm]?jsx?$/);
  const typed = !isPlain && (typescript !== undefined || manifest.hasAbove('tsconfig.json'));
  const runner = detectPackageManager(manifest, entries());
  // `bun test` is Bun's own runner, not the script.
  const run = (name: string): string =>
    name === 'test' && runner !== 'bun' ? `${runner} test` : `${runner} run ${name}`;
  return [
    languageClue(
      typed ? 'TypeScript' : 'JavaScript',
      (typed ? typescript : undefined) ?? firstContentLine(manifest),
    ),
    ...needs.map((location): ManifestClue => ({
      ecosystem: 'npm',
      dependency: location.words,
      location,
    })),
    ...scripts(entries('scripts'), run),
  ];
}

export function readComposerJson(manifest: Manifest): ManifestClue[] {
  const entries = createEntryReader(manifest);
  const needs = [...entries('require'), ...entries('require-dev')];
  const need = (name: string): Entry | undefined => needs.find(({ words }) => words === name);
  return [
    languageClue('PHP', need('php') ?? firstContentLine(manifest)),
    ...needs.map((location): ManifestClue => ({
      ecosystem: 'php',
      dependency: location.words,
      location,
    })),
    ...scripts(entries('scripts'), (name) => `composer ${name}`),
    { purpose: 'test', command: 'vendor/bin/pest', location: need('pestphp/pest') },
    { purpose: 'test', command: 'vendor/bin/phpunit', location: need('phpunit/phpunit') },
  ];
}

function detectPackageManager(manifest: Manifest, top: Entry[]): string {
  const named = top.find(({ words }) => words === 'packageManager')?.value;
  const runner = typeof named === 'string' ? /^(npm|pnpm|yarn|bun)@/.exec(named)?.[1] : undefined;
  return runner ?? LOCK_FILES.find(([file]) => manifest.hasAbove(file))?.[1] ?? 'npm';
}

function scripts(entries: Entry[], run: (name: string) => string): ManifestClue[] {
  // `npm init` writes a test script that only fails.
  const real = entries.filter(({ value }) => !/no test specified|^$/.test(String(value)));
  return SCRIPTS.flatMap(([purpose, names]) =>
    names.map((name) => ({
      purpose,
      command: run(name),
      location: real.find(({ words }) => words === name),
    })),
  );
}

/** Gives a function that lists the keys of the object at a path, each with its line. */
function createEntryReader({ text }: Manifest): (...path: string[]) => Entry[] {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  if (errors.length > 0 || root?.type !== 'object') throw new SyntaxError('Not a JSON object');
  return (...path) => {
    const node = findNodeAtLocation(root, path);
    const properties: Node[] = node?.type === 'object' ? (node.children ?? []) : [];
    let index = 0;
    let counted = 0;
    return properties.map(({ offset, children = [] }) => {
      for (; counted < offset; counted++) if (text[counted] === '\n') index++;
      const value: unknown = children[1]?.value;
      return { index, words: String(children[0]?.value), value };
    });
  };
}
