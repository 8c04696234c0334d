import { posix } from 'node:path';
import type { WorkspaceFact } from '../../interview/workspace-context';
import { SKIP_REASONS, type TextFile, type Workspace } from '../workspace-reader';
import { forEachYielding } from '../for-each-yielding';
import { pathDepth } from '../relative-paths';
import { isThirdPartyPath, classifyFile } from '../file-roles';
import { findKnownLibrary } from './known-libraries';
import type { ManifestClue, Manifest, CommandPurpose, ManifestLocation } from './manifest-helpers';
import { findManifestReader } from './manifest-readers';

const MAX_MANIFESTS = 40;
const MAX_FACTS = 40;
const MAX_COMMANDS = 12;
const MAX_QUOTE_LENGTH = 160;

/** Manifests here describe a sample or a test's input, not the project. */
const SAMPLE_FOLDERS =
  /(?:^|\/)(?:examples?|samples?|templates?|tests?|(?:__)?fixtures?(?:__)?|testdata)\//i;

const PURPOSES: Record<CommandPurpose, string> = {
  test: 'Tests run with',
  build: 'Builds with',
  lint: 'Lints with',
  typecheck: 'Types are checked with',
};

/** `key` is shared by statements that say the same thing. The first of them is kept. */
type Statement = Pick<WorkspaceFact, 'topic' | 'value' | 'text'> & { key: string };

/** Cited facts from the manifests among `files`, the shallowest first. */
export async function readManifests(
  workspace: Workspace,
  files: string[],
  signal?: AbortSignal,
): Promise<{ facts: WorkspaceFact[]; notes: string[] }> {
  const present = new Set(files);
  const found: { path: string; reader: (manifest: Manifest) => ManifestClue[] }[] = [];
  await forEachYielding(files, signal, (path) => {
    const reader = findManifestReader(path.slice(path.lastIndexOf('/') + 1));
    if (reader && !SAMPLE_FOLDERS.test(path) && !isThirdPartyPath(path))
      found.push({ path, reader });
  });
  found.sort((a, b) => pathDepth(a.path) - pathDepth(b.path) || (a.path < b.path ? -1 : 1));
  const facts = new Map<string, WorkspaceFact>();
  const notes: string[] = [];
  if (found.length > MAX_MANIFESTS) {
    notes.push(`Only the top ${MAX_MANIFESTS} of ${found.length} manifests were read.`);
  }
  for (const { path, reader } of found.slice(0, MAX_MANIFESTS)) {
    signal?.throwIfAborted();
    const file = await workspace.read(path);
    if ('skipped' in file) {
      notes.push(`${path} ${SKIP_REASONS[file.skipped]}, so it was left out.`);
      continue;
    }
    try {
      record(facts, file, reader(toManifest(file, present, files)));
    } catch {
      notes.push(`${path} could not be parsed, so it was left out.`);
    }
  }
  return { facts: withinLimits([...facts.values()]), notes };
}

function toManifest(file: TextFile, present: Set<string>, files: string[]): Manifest {
  const prefix = file.path.slice(0, file.path.lastIndexOf('/') + 1);
  const folders = file.path.split('/').slice(0, -1);
  const hasAt = (depth: number, name: string): boolean =>
    present.has([...folders.slice(0, depth), name].join('/'));
  return {
    ...file,
    text: file.lines.join('\n'),
    hasSource: (ending) =>
      files.some(
        (path) => ending.test(path) && path.startsWith(prefix) && classifyFile(path) === 'source',
      ),
    hasSibling: (name) => hasAt(folders.length, name),
    hasAbove: (name) => hasAt(0, name) || folders.some((_, index) => hasAt(index + 1, name)),
  };
}

function record(facts: Map<string, WorkspaceFact>, file: TextFile, clues: ManifestClue[]): void {
  const language = clues.find((clue) => 'language' in clue)?.language ?? '';
  for (const clue of clues) {
    const statement = describeClue(clue, file.path, language);
    if (!clue.location || !statement || facts.has(statement.key)) continue;
    const { key, ...said } = statement;
    const quote = quoteAt(file, clue.location);
    facts.set(key, { ...said, path: file.path, line: clue.location.index + 1, quote });
  }
}

function describeClue(clue: ManifestClue, path: string, language: string): Statement | undefined {
  const folder = posix.dirname(path);
  const where = folder === '.' ? '' : ` in ${folder}`;
  if ('command' in clue) {
    return {
      key: `${clue.purpose} ${folder} ${language}`,
      topic: clue.purpose === 'test' ? 'test-command' : 'command',
      value: folder === '.' ? clue.command : `cd ${shellWord(folder)} && ${clue.command}`,
      text: `${PURPOSES[clue.purpose]} \`${clue.command}\`${where}`,
    };
  }
  const found =
    'dependency' in clue
      ? findKnownLibrary(clue.ecosystem, clue.dependency)
      : { topic: 'language' as const, value: clue.language };
  if (!found) return undefined;
  const { topic, value } = found;
  const text = topic === 'language' ? `Written in ${value}` : `Uses ${value}`;
  return { key: value, topic, value, text: where === '' ? text : `${text} (${folder})` };
}

/** A folder's name goes into a command that the user may run. */
function shellWord(folder: string): string {
  const word = folder.startsWith('-') ? `./${folder}` : folder;
  return /^[\w./@-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}

/** The line, or the part that matters when the whole manifest is on one line. */
function quoteAt({ lines }: TextFile, { index, words }: ManifestLocation): string {
  const line = lines[index]?.trim() ?? '';
  if (line.length <= MAX_QUOTE_LENGTH) return line;
  return words !== '' && line.includes(words) ? words : line.slice(0, MAX_QUOTE_LENGTH);
}

/** Each package of a monorepo has commands, which must not crowd out what it is made of. */
function withinLimits(facts: WorkspaceFact[]): WorkspaceFact[] {
  const commands = facts.filter(({ topic }) => topic === 'command' || topic === 'test-command');
  const surplus = new Set(commands.slice(MAX_COMMANDS));
  return facts.filter((fact) => !surplus.has(fact)).slice(0, MAX_FACTS);
}
