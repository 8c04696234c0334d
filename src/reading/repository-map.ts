import { estimateTokens } from '../models/estimate-tokens';
import { classifyFile, type FileRole } from '../workspace/file-roles';
import { quote, takeWithin } from './numbered-lines';

/** A folder of this role is opened as late as a source folder that many levels deeper. */
const DELAY: Partial<Record<FileRole, number>> = { test: 3, example: 5, docs: 5, foreign: 8 };
/** One folder's line may take this share of the map, unless it is the top one. */
const FOLDER_SHARE = 0.25;
const TOKENS_FOR_COUNT = 6;

interface Folder {
  /** Ends in a slash, or is empty for the workspace's own folder. */
  path: string;
  files: string[];
  folders: Map<string, Folder>;
  /** Files at any depth. */
  size: number;
}

const emptyFolder = (path: string): Folder => ({ path, files: [], folders: new Map(), size: 0 });
const plainOrQuoted = (name: string): string => (/^[\w.@+-]+$/.test(name) ? name : quote(name));

function buildTree(files: string[], top: string): Folder {
  const root = emptyFolder(top);
  for (const file of files.toSorted()) {
    const names = file.slice(top.length).split('/');
    let folder = root;
    for (const name of names.slice(0, -1)) {
      const inner = folder.folders.get(name) ?? emptyFolder(`${folder.path}${name}/`);
      folder.folders.set(name, inner);
      inner.size++;
      folder = inner;
    }
    folder.files.push(names.at(-1) ?? '');
  }
  return root;
}

function folderLine({ path, files, folders }: Folder, tokens: number): string {
  const head = `${quote(path || './')}:`;
  const names = [
    ...[...folders].map(([name, { size }]) => `${plainOrQuoted(name)}/(${size})`),
    ...files.map(plainOrQuoted),
  ];
  const shown = takeWithin(names, tokens - estimateTokens(head) - TOKENS_FOR_COUNT);
  const rest = shown.length < names.length ? [`… ${names.length - shown.length} more`] : [];
  return [head, ...shown, ...rest].join(' ');
}

function allFolders(folder: Folder): Folder[] {
  return [folder, ...[...folder.folders.values()].flatMap(allFolders)];
}

/**
 * A line for each folder that fits, source folders and shallow ones first. The others appear only
 * by name and size. `files` are all under `top`.
 */
export function mapFolders(files: string[], top: string, tokens: number): string[] {
  const root = buildTree(files, top);
  const folders = allFolders(root);
  const byNeed = folders
    .slice(1)
    .map((folder) => {
      const delay = DELAY[classifyFile(`${folder.path}file.c`)] ?? 0;
      return { folder, turn: folder.path.split('/').length + delay };
    })
    .sort((a, b) => a.turn - b.turn);
  const topLine = folderLine(root, tokens);
  const lines = new Map([[root, topLine]]);
  let room = tokens - estimateTokens(`${topLine}\n`);
  for (const { folder } of byNeed) {
    if (room < estimateTokens(folder.path) + TOKENS_FOR_COUNT) continue;
    const line = folderLine(folder, tokens * FOLDER_SHARE);
    const cost = estimateTokens(`${line}\n`);
    if (cost > room) continue;
    room -= cost;
    lines.set(folder, line);
  }
  return folders.flatMap((folder) => lines.get(folder) ?? []);
}

export function mapSection(files: string[], tokens: number): string {
  if (files.length === 0) return '';
  const heading = '# Repository map (a folder is followed by its number of files)';
  return [heading, ...mapFolders(files, '', tokens - estimateTokens(`${heading}\n`))].join('\n');
}
