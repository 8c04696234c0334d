import { truncate } from '../../common/text-helpers';
import { matchSpan, type RuleViolation } from './lint-finding';
import { statementText, type SpecStatement } from './spec-statements';

interface Vagueness {
  words: RegExp;
  /** What makes the word harmless, when it is in the same entry. */
  measure: RegExp;
  wanted: string;
}

const DURATION =
  /\d ?-?(?:ms|s|secs?|mins?|h|fps|hz)\b|\b(?:milli)?seconds?\b|\b(?:minute|hour|day|frame)s?\b/i;
const NUMBER = /(?<![\w.-])\d|\b(?:two|three|four|five|ten|hundred|thousand|million|WCAG)\b/i;

function anyOf(...phrases: string[]): RegExp {
  return new RegExp(String.raw`(?<![\w/.-])(?:${phrases.join('|')})(?![\w/-])`, 'i');
}

/** The word as a claim, as in "is quick", and not in a name such as "quick pay link". */
function claimed(words: string): string {
  return String.raw`(?<=\b(?:be|is|are|feels?|stays?|remains?|and|very) )(?:${words})(?=[.,;]|$| (?:and|enough|even|when|under|for|on|to)\b)`;
}

/** "Handles errors gracefully", unless it goes on to say how. A graceful shutdown is a known thing. */
const GRACEFULLY = String.raw`(?<=\b(?:handle|fail|degrade)[sd]? (?:\S+ ){0,6})gracefully(?! (?:without|by|with|to)\b| \(|:)|gracefully(?= handle)`;

/** Not "the appropriate one", a message's wording, or what a list or convention settles. */
const APPROPRIATE = String.raw`(?<!the )appropriate(?! (?:ARIA|HTTP|loading|heading)\b|(?: \S+){0,2} (?:messages?|feedback)\b|[^.;]{0,40}[:(])`;

const VAGUE: Vagueness[] = [
  {
    words: anyOf(
      '(?<!fails? )fast(?:er)?|(?<!to )quickly|promptly|timely|performant|snappy|efficiently',
      claimed('quick|efficient'),
      '(?<=(?:remains?|stays?|feels?) )responsive|low[- ]latency',
      '(?:good|high|acceptable|reasonable|optimal) (?:performance|speed|time)',
    ),
    measure: DURATION,
    wanted: 'a time limit, and the load at which it holds',
  },
  {
    words: anyOf('scalable|scales? well|(?:large|high) (?:numbers?|volumes?|amounts?) of'),
    measure: NUMBER,
    wanted: 'the size or load to be handled',
  },
  {
    words: anyOf(
      'user[- ]friendly|intuitive(?:ly)?|easy[- ]to[- ]use|(?<!or )easily|seamless(?:ly)?',
    ),
    measure: NUMBER,
    wanted: 'what a user can do or see',
  },
  {
    words: anyOf('robust|highly available', claimed('reliable|secure'), GRACEFULLY),
    measure: NUMBER,
    wanted: 'what can go wrong, and what happens then',
  },
  {
    words: anyOf(
      APPROPRIATE,
      'appropriately|reasonabl[ey]|adequate(?:ly)?|suitable',
      'sufficient(?:ly)?(?! (?:\\w+ )?(?:balance|funds|permissions?|stock))',
    ),
    measure: NUMBER,
    wanted: 'the value or behaviour that is meant',
  },
];

/** Outcomes that no test can observe. */
const UNOBSERVABLE = anyOf(
  '(?:works?|working|functions?|behaves?) (?:well|fine|correctly|properly|as (?:expected|intended))',
  '(?:it|everything) (?:just |should )?works?(?=\\W*$)',
  '(?:looks?|feels?) (?:good|great|nice|right|modern|professional|polished|natural)',
  '(?:users?|customers?|everyone) (?:are|is|will be|should be|feels?) (?:happy|satisfied|delighted)',
  '(?:good|great|better|positive|smooth) (?:user experience|UX)',
  'no bugs|bug-free|(?:code is|is of) (?:clean|maintainable|high quality)',
);

const WHERE_IT_GOES = 'Your answer is added to the line.';

export function quoteStatement(statement: SpecStatement): string {
  return `“${truncate(statementText(statement), 200)}”`;
}

export function hasMeasure(statement: SpecStatement): boolean {
  return NUMBER.test(statementText(statement));
}

/** Where the outcome starts: what stands before "then" or "shall" only sets the scene. */
function outcomeStart(prose: string): number {
  return /^\W*(?:given|when|if|while|where)\b[^]*?\b(?:then|shall)\b/i.exec(prose)?.[0].length ?? 0;
}

function findInOutcome(
  statement: SpecStatement,
  pattern: RegExp,
): (Pick<RuleViolation, 'at'> & { word: string }) | undefined {
  const from = outcomeStart(statement.prose);
  const match = pattern.exec(statement.prose.slice(from));
  return match
    ? { word: match[0], at: matchSpan(match, statement.wording.start + from) }
    : undefined;
}

export function checkVagueWord(statement: SpecStatement): RuleViolation | undefined {
  // A user story gives the motive; its criteria give the measure.
  if (/^(?:user story|as an? )/i.test(statement.text)) return undefined;
  for (const { words, measure, wanted } of VAGUE) {
    const found = findInOutcome(statement, words);
    if (!found || measure.test(statementText({ ...statement, text: statement.detail }))) continue;
    return {
      rule: 'vague-word',
      at: found.at,
      message: `“${found.word}” has no measure. Give ${wanted}.`,
      question: `What does “${found.word}” mean in ${quoteStatement(statement)}? Give ${wanted}. ${WHERE_IT_GOES}`,
    };
  }
  return undefined;
}

export function checkUntestableCriterion(statement: SpecStatement): RuleViolation | undefined {
  const found = findInOutcome(statement, UNOBSERVABLE);
  if (!found || hasMeasure(statement) || statement.detail !== statement.text) return undefined;
  return {
    rule: 'untestable-criterion',
    at: found.at,
    message: `“${found.word}” cannot be tested. Say what is done, and what is seen then.`,
    question: `How would you check ${quoteStatement(statement)}? Say what you would do and what you would see, as the criterion should read.`,
  };
}
