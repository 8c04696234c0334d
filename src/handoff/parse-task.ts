import { checkSize } from '../common/limits';
import { ProblemError } from '../common/problem-error';

export interface ParsedTask {
  /** Without a leading `force:` or `!`. */
  text: string;
  isVague: boolean;
}

const MAX_VAGUE_WORDS = 15;
/** Beyond this a task is detailed whatever its words, and is not searched for anchors. */
const MAX_VAGUE_LENGTH = 2000;
const FORCE = /^(?:force:|!)\s*/i;
/** Names that have the shape of a file or a symbol and point at nothing in a workspace. */
const BRANDS =
  /\b(?:(?:Node|Next|Nuxt|Vue|React|Express|Three)\.js|(?:Java|Type)Script|Git(?:Hub|Lab)|i(?:OS|Phone|Pad)|macOS|YouTube|PayPal|LinkedIn|WordPress|WhatsApp)\b/g;

const ANCHORS: Record<string, RegExp> = {
  file: /[\w-]{2}\.[a-z][a-z0-9]{0,5}\b|\b(?:Docker|Make|Gem)file\b|(?:^|\s)\.[a-z]{3}/,
  path: /(?:^|\s)\.{0,2}\/\w|\b(?:src|lib|app|tests?|docs|packages|scripts)\/\w|\w\/[\w-]+\/\w/,
  symbol: /\b[A-Za-z][a-z0-9]+[A-Z][a-z]|[A-Za-z0-9]_[A-Za-z]|\w\(\)|\w::\w/,
  issue: /#\d|\b(?:[Ii]ssue|[Bb]ug|[Tt]icket|PR) \d|\b[A-Z]{2,}-\d{2}/,
  steps: /^[ \t]*(?:\d+[.)]|[-*])\s+\S[^]*\n[ \t]*(?:\d+[.)]|[-*])\s|\b1[.)]\s[^]+\s2[.)]\s/m,
  criteria: /\bacceptance criteria\b|\b(?:should|must) (?:return|throw|print|exit)\b/i,
  error: /\b(?:error|exception|panic|fatal):|\btraceback\b|\bsegmentation fault\b/i,
  errorCode: /\bE(?:NOENT|ACCES|PERM|CONN[A-Z]+|ADDRINUSE)\b|\b[A-Z]{1,2}\d{4}\b/,
  code: /`[^`]+`/,
  testCommand:
    /\b(?:(?:npm|pnpm|yarn|bun)(?: run)?|cargo|go|make|mvn|gradlew?|dotnet) test\b|\b(?:pytest|vitest|jest|rspec|phpunit)\b/,
};

export function parseTask(typed: string): ParsedTask {
  checkSize('idea', typed);
  const text = typed.trim().replace(FORCE, '');
  if (!/[\p{L}\p{N}]/u.test(text)) {
    throw new ProblemError(
      'invalid-input',
      'There is no task to hand off.',
      'Say what the agent should do.',
    );
  }
  return { text, isVague: !FORCE.test(typed.trim()) && isVague(text) };
}

function isVague(text: string): boolean {
  if (text.length > MAX_VAGUE_LENGTH || countWords(text) > MAX_VAGUE_WORDS) return false;
  const plain = text.replace(BRANDS, '');
  return !Object.values(ANCHORS).some((anchor) => anchor.test(plain));
}

/** Chinese, Japanese and Thai put no spaces between words. */
function countWords(text: string): number {
  if (!/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u.test(text)) {
    return text.split(/\s+/).length;
  }
  const segments = new Intl.Segmenter(undefined, { granularity: 'word' }).segment(text);
  return [...segments].filter(({ isWordLike }) => isWordLike).length;
}
