import type { Citation } from '../../interview/question-schema';
import { matchSpan, type RuleViolation } from './lint-finding';
import type { SpecStatement } from './spec-statements';
import { quoteStatement } from './wording-rules';

/** Why a citation is stale, to follow the file's name. Undefined when it holds or cannot be read. */
export type CitationCheck = (citation: Citation) => Promise<string | undefined>;

const CITATION = /`([^`\r\n]+):(\d+)`: (`+)(?!`)(.+?)\3(?!`)/g;

export async function checkStaleCitation(
  source: string,
  statement: SpecStatement,
  check: CitationCheck,
): Promise<RuleViolation | undefined> {
  const { start, end } = statement.wording;
  for (const match of source.slice(start, end).matchAll(CITATION)) {
    const [, path = '', line, , written = ''] = match;
    // A long quote is written cut short, and a table escapes its bars.
    const cut = written.trim().replace(/…$/, '');
    const quote = statement.form === 'cell' ? cut.replaceAll('\\|', '|') : cut;
    const fault = await check({ path, line: Number(line), quote });
    if (fault === undefined) continue;
    return {
      rule: 'stale-citation',
      at: matchSpan(match, start),
      message: `The citation is stale: ${path} ${fault}.`,
      question: `The spec says ${quoteStatement(statement)}, but ${path} ${fault}. What is true today?`,
    };
  }
  return undefined;
}
