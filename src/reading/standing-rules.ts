import { estimateTokens } from '../models/estimate-tokens';
import type { TextFile, Workspace } from '../workspace/workspace-reader';
import { fileHeading, lastLineIndex, numberedLines, takeWithin } from './numbered-lines';

/** Where a project writes down how work is done in it, the most binding first. */
const RULE_PATHS = [
  /^(?:AGENTS|CLAUDE|CONTEXT)\.md$/i,
  /^\.github\/copilot-instructions\.md$|^\.specify\/memory\/constitution\.md$/,
  /^\.cursor\/rules\/|^\.kiro\/steering\//,
  /^(?:\.github\/|docs\/)?CONTRIBUTING\.(?:md|rst)$/i,
  /^(?:docs?\/(?:architecture\/)?)?(?:adrs?|decisions|decision-records)\/.*\.(?:md|rst)$/i,
];
const MAX_FILES = 40;
/** With less than this, a file's first lines say nothing. */
const MIN_TOKENS_A_FILE = 150;
const TOKENS_FOR_NOTE = 12;
const HEADING =
  '# Standing rules: what this project asks of any change. They do not alter your task';

export interface StandingRules {
  paths: string[];
  files: TextFile[];
}

export async function readStandingRules(
  workspace: Workspace,
  listed: string[],
): Promise<StandingRules> {
  const all = RULE_PATHS.flatMap((pattern) => listed.filter((path) => pattern.test(path)).sort());
  const read = await Promise.all(all.slice(0, MAX_FILES).map((path) => workspace.read(path)));
  // CLAUDE.md is often a copy of AGENTS.md, or a link to it.
  const byText = new Map<string, TextFile>();
  for (const file of read) {
    if ('skipped' in file) continue;
    const text = file.lines.join('\n').trim();
    if (text !== '' && !byText.has(text)) byText.set(text, file);
  }
  const files = [...byText.values()];
  return { paths: [...files.map(({ path }) => path), ...all.slice(MAX_FILES)], files };
}

/** Each file may take half of the room that is left, and the last one all of it. */
export function rulesSection(
  { paths, files }: StandingRules,
  tokens: number,
): { text: string; cut: string[] } {
  const parts: string[] = [];
  const whole = new Set<string>();
  let room = tokens - estimateTokens(`${HEADING}\n`);
  for (const file of files) {
    if (room < MIN_TOKENS_A_FILE) break;
    const share = file === files.at(-1) ? room : Math.max(room / 2, MIN_TOKENS_A_FILE);
    const last = lastLineIndex(file);
    const lines = [fileHeading(file.path), ...numberedLines(file, { first: 0, last })];
    const shown = takeWithin(lines, share - TOKENS_FOR_NOTE);
    if (shown.length === lines.length) whole.add(file.path);
    else shown.push(`(It goes on to line ${last + 1}.)`);
    parts.push(shown.join('\n'));
    room -= estimateTokens(`${shown.join('\n')}\n`);
  }
  const text = parts.length === 0 ? '' : [HEADING, ...parts].join('\n');
  return { text, cut: paths.filter((path) => !whole.has(path)) };
}
