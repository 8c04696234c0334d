import type { Citation } from '../interview/question-schema';
import { containsQuote } from '../common/text-helpers';
import type { Workspace } from './workspace-reader';

/**
 * The citation with the line where its quote really is, nearest to the line it names. Undefined
 * when the quote is not in the file. A quote of several lines must be there whole, and is cut to
 * its first.
 */
export async function checkCitation(
  workspace: Workspace,
  citation: Citation,
): Promise<Citation | undefined> {
  const parts = citation.quote.trim().split(/\r\n|\r|\n/);
  const quote = parts[0]?.trim() ?? '';
  const file = await workspace.read(citation.path);
  if ('skipped' in file) return undefined;

  const distance = (line: number): number => Math.abs(line - citation.line);
  let nearest: number | undefined;
  for (const [index, text] of file.lines.entries()) {
    if (nearest !== undefined && !(distance(index + 1) < distance(nearest))) break;
    if (!containsQuote(text, quote)) continue;
    const passage = file.lines.slice(index, index + parts.length).join('\n');
    if (containsQuote(passage, citation.quote)) nearest = index + 1;
  }
  return nearest === undefined ? undefined : { path: file.path, line: nearest, quote };
}
