import { judgeLiteral, type Claim } from './judge-literal';
import { symbolAt, type Source, type Span } from './tokenise';

const MAX_TAG_TOKENS = 24;
const MAX_TEXT_LENGTH = 5000;

/** The text of the XML element whose opening tag holds token `from`. */
export function elementText(source: Source, from: number, claim: Claim): Span[] {
  const length = source.tokens
    .slice(from, from + MAX_TAG_TOKENS)
    .findIndex(({ kind, text }) => kind === 'mark' && !/^[=:]$/.test(text));
  const tagEnd = source.tokens[from + length];
  if (!tagEnd || symbolAt(source, from + length) !== '>') return [];
  const rest = source.text.slice(tagEnd.end, tagEnd.end + MAX_TEXT_LENGTH);
  const opening = /^\s*(?:<!\[CDATA\[)?/.exec(rest)?.[0] ?? '';
  const isCdata = opening.endsWith('[');
  const end = rest.indexOf(isCdata ? ']]>' : '<', opening.length);
  if (end < 0 || !(isCdata || rest.startsWith('</', end))) return [];
  return judgeLiteral(
    rest.slice(opening.length, end).trimEnd(),
    tagEnd.end + opening.length,
    claim,
  );
}
