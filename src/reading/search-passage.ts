import { plural } from '../common/text-helpers';
import { estimateTokens } from '../models/estimate-tokens';
import { listDefinitions } from '../workspace/definition-spans';
import { findLines, type FoundLines } from '../workspace/find-lines';
import { findWords } from '../workspace/run-look-up';
import type { Workspace } from '../workspace/workspace-reader';
import { numberedLine, quote, takeWithin } from './numbered-lines';
import type { ReadPassage } from './read-passage';

const HIT_LENGTH = 160;
/** Fewer lines of each file are shown until all files fit, because a missed caller costs most. */
const HITS_A_FILE = [40, 12, 5, 2, 1, 0];
const MAX_LOOSE_HITS = 20;
const TOKENS_FOR_NOTE = 20;

/** Each hit comes under the first line of the definition that it is in. */
function hitLines({ file, indexes }: FoundLines, most: number): string {
  const hits = indexes.slice(0, most);
  const headers = hits.flatMap(
    (hit) =>
      listDefinitions(file).findLast(({ header, last }) => header <= hit && hit <= last)?.header ??
      [],
  );
  const shown = [...new Set([...headers, ...hits])].sort((a, b) => a - b);
  return [
    `${quote(file.path)}, ${plural(indexes.length, 'line')}`,
    ...shown.map((index) => numberedLine(file, index, HIT_LENGTH)),
  ].join('\n');
}

function fitHits(found: FoundLines[], tokens: number): string[] {
  for (const most of HITS_A_FILE) {
    const blocks = found.map((each) => hitLines(each, most));
    const kept = takeWithin(blocks, tokens);
    if (kept.length === blocks.length || most === 0) return kept;
  }
  return [];
}

async function findLoosely(
  workspace: Workspace,
  files: string[],
  text: string,
  signal: AbortSignal,
): Promise<FoundLines[]> {
  const matches = (await findWords(workspace, files, text, signal))
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_LOOSE_HITS);
  return [...new Set(matches.map(({ file }) => file))].map((file) => ({
    file,
    indexes: matches.filter((match) => match.file === file).map(({ index }) => index),
  }));
}

/** Where a text is in these files. If it is nowhere, the lines that hold most of its words. */
export async function searchPassage(
  { workspace, files, signal }: { workspace: Workspace; files: string[]; signal: AbortSignal },
  request: { search: string; in: string },
  tokens: number,
): Promise<ReadPassage> {
  const { search } = request;
  const alternatives = search.includes('||') ? [] : search.split('|').map((each) => each.trim());
  const texts = [...new Set([search, ...alternatives])]
    .map((each) => each.replace(/\s/g, ' ').toLowerCase())
    .filter((each) => each !== '');
  const exact = await findLines(workspace, files, texts, signal);
  const isExact = exact.found.length > 0;
  const found = isExact ? exact.found : await findLoosely(workspace, files, search, signal);
  const miss = found.length > 0 ? ': not found. These lines have some of its words' : ': not found';
  const heading = `# Search ${quote(search)}${request.in && ` in ${quote(request.in)}`}${isExact ? '' : miss}`;
  const blocks = fitHits(found, tokens - estimateTokens(heading) - TOKENS_FOR_NOTE);
  const more = isExact ? found.length - blocks.length + exact.unopened : 0;
  const rest = more > 0 ? [`(${plural(more, 'more file')}. Narrow the search to see them.)`] : [];
  return {
    text: [heading, ...blocks, ...rest].join('\n'),
    source: request,
    leftOut: more > 0 ? `The search for “${search}” left out ${plural(more, 'file')}.` : undefined,
  };
}
