import { memoize } from '../../common/memoize';
import { oneLine, truncate } from '../../common/text-helpers';
import {
  currentScoreRows,
  getProjectType,
  latestAssessment,
  listExchanges,
} from '../../interview/interview-selectors';
import type { Exchange, Interview, Round } from '../../interview/interview-state';
import { hasFreeText } from '../../interview/ledger/apply-answers';
import { supportingQuote } from '../../interview/ledger/find-evidence';
import {
  isDeclined,
  isOptional,
  isSettled,
  isUserDecided,
  type Item,
} from '../../interview/ledger/ledger-items';
import { isInFile } from '../../interview/ledger/source-items';
import { formatLocation, withConsequences } from '../../interview/question-schema';
import type { InterviewerReply } from '../../interview/replies/reply-state';
import { itemsToAssume } from '../../interview/review/unsettled-items';
import type { Excerpt } from '../../interview/workspace-context';
import { summariseText } from './summarise-text';

// The interview as a model reads it. Text from users and files is quoted or numbered line by
// line, so that none of it can pass for a part of the prompt.

const quoted = (text: string): string => JSON.stringify(text);

export function promptSection(title: string, lines: readonly string[]): string {
  return lines.length === 0 ? '' : `# ${title}\n${lines.join('\n')}`;
}

export function ideaSection(idea: string): string {
  return promptSection(
    'Idea',
    idea.split(/\r?\n/).map((line) => `> ${line}`),
  );
}

export function workspaceSection(interview: Interview, maxFacts = Infinity): string {
  const type =
    getProjectType(interview) === 'brownfield'
      ? 'The idea changes existing code.'
      : 'The idea is new work.';
  const facts = (interview.context?.facts ?? []).slice(0, maxFacts);
  const lines = facts.map(
    (fact) => `${formatLocation(fact)} ${quoted(truncate(fact.quote, 120))}: ${oneLine(fact.text)}`,
  );
  const files = (interview.context?.files ?? []).slice(0, Math.min(maxFacts, 12)).map(quoted);
  const related = files.length > 0 ? [`Related files: ${files.join(' ')}`] : [];
  return promptSection('Workspace', [type, ...lines, ...related]);
}

export function excerptSection({ path, firstLine, lines }: Excerpt): string {
  const numbered = lines.map((line, index) => `${firstLine + index}| ${line}`);
  return promptSection(`File ${quoted(path)}`, numbered);
}

export function attachmentSections({ attachments }: Interview, length: number): string[] {
  return attachments.map(({ name, firstLine, text }) => {
    const lines = summariseText(text, length / attachments.length).split(/\r?\n/);
    return promptSection(
      `Attached by the user: ${quoted(name)}`,
      lines.map((line, index) => `${firstLine + index}| ${line}`),
    );
  });
}

function replyLine({ question, text }: InterviewerReply): string {
  return question === ''
    ? `You told the user: ${quoted(text ?? '')}`
    : `The user asked ${quoted(question)}, and you said: ${quoted(text ?? '')}`;
}

/** What was said beside the rounds, which a later answer may refer to. */
export function repliesSection({ replies }: Interview, most: number): string {
  return promptSection(
    'Said beside the rounds',
    replies
      .filter(({ text }) => text !== null)
      .slice(-most)
      .map(replyLine),
  );
}

/** Says nothing of status, so that it stays the same from call to call. */
function itemLine(item: Item): string {
  if (item.isStatement) {
    return `${item.id} known: ${oneLine(item.resolution?.text ?? 'withdrawn')}`;
  }
  if (item.lookUp)
    return `${item.id} look-up: ${oneLine(item.question.text)} ${item.resolution?.text ?? ''}`;
  const { text, recommended } = item.question;
  const fallback = recommended === null ? '' : ` Default: ${recommended}`;
  return `${item.id} (${item.dimension}, ${item.challenge ?? (item.required ? 'required' : item.impact)}) ${oneLine(text)}${fallback}`;
}

function answerLine(exchange: Exchange, maxAnswer: number): string {
  const { action, options, text } = exchange.answer;
  const words = text.length > maxAnswer ? `${text.slice(0, maxAnswer)} […]` : text;
  return [
    ...(action === 'answer' ? [] : [action === 'delegate' ? 'delegated' : 'put off']),
    ...(options.length > 0 ? [`picked ${options.map(quoted).join(', ')}`] : []),
    ...(hasFreeText(exchange) ? [`typed ${quoted(words)}`] : []),
  ].join(' and ');
}

export function roundLines(round: Round, maxAnswer = Infinity): string[] {
  return round.exchanges.map((exchange) => {
    const { itemId, question } = exchange.asked;
    const labels = question.options.map((option) => option.label).join(' | ');
    const asked = `${oneLine(question.text)}${labels && ` [${labels}]`}`;
    const head = `Round ${round.number}, ${itemId}: ${asked}`;
    if (round.kind === 'stand-in')
      return `${head}\n  Delegated, and settled as ${quoted(exchange.answer.text)}`;
    const change = round.kind === 'change' ? ', in place of any earlier answer,' : '';
    return `${head}\n  User${change} ${answerLine(exchange, maxAnswer)}`;
  });
}

const wholeItem = memoize(itemLine);
const wholeRound = memoize((round: Round) => roundLines(round));

/** Items and answers in the order they came. Each call only appends, so prefix caches hit. */
export function historySection({ items, rounds }: Interview): string {
  const raised = new Map<number, string[]>();
  for (const item of items) {
    raised.set(item.raisedAfter, [...(raised.get(item.raisedAfter) ?? []), wholeItem(item)]);
  }
  const later = rounds.flatMap((round) => [
    ...wholeRound(round),
    ...(raised.get(round.number) ?? []),
  ]);
  return promptSection('Ledger and answers', [...(raised.get(0) ?? []), ...later]);
}

/** The ledger without its history: a line for each item, the open ones first if some must go. */
export function compactLedger({ items }: Interview, length: number, maxItems: number): string {
  const lineOf = (item: Item): string =>
    isSettled(item) ? `${item.id} ${item.status}: ${item.resolution?.text ?? ''}` : itemLine(item);
  const kept = new Set(
    items.toSorted((a, b) => Number(isSettled(a)) - Number(isSettled(b))).slice(0, maxItems),
  );
  const lines = items
    .filter((item) => kept.has(item))
    .map((item) => truncate(lineOf(item), length));
  return promptSection('Ledger, with earlier rounds left out', lines);
}

function statusLines({ items }: Interview): string[] {
  const statuses = ['open', 'partly-answered', 'deferred', 'delegated', 'withdrawn'] as const;
  return statuses.flatMap((status) => {
    const ids = items.filter((item) => item.status === status).map((item) => item.id);
    return ids.length > 0 ? [`${status}: ${ids.join(' ')}`] : [];
  });
}

/** What changes from call to call, and so comes last. */
export function statusSection(interview: Interview, scoredThrough: number): string {
  const entities = (latestAssessment(interview)?.ontology.entities ?? []).map(
    ({ name, fields }) => `${name}(${fields.map((field) => field.name).join(', ')})`,
  );
  const scores = currentScoreRows(interview).map((row) => `${row.dimension} ${row.score}`);
  const rounds = interview.rounds.slice(scoredThrough).filter(({ kind }) => kind !== 'stand-in');
  const typed = listExchanges(rounds).filter(hasFreeText);
  return promptSection('Now', [
    ...statusLines(interview),
    `Entities: ${truncate(entities.join(' '), 600) || 'none'}`,
    `Last scores: ${scores.join(', ')}`,
    `New since then: round ${scoredThrough + 1} on.`,
    `Typed answers to read: ${typed.map(({ answer }) => answer.itemId).join(' ') || 'none'}`,
  ]);
}

/** Each item's status and the user's words, for drafting the spec. */
export function outcomeSection(interview: Interview, length = Infinity): string {
  const assumed = new Set(itemsToAssume(interview));
  const lineOf = (item: Item): string => {
    const { question, resolution } = item;
    const isWritten = isInFile(interview, item) || item.role.startsWith('written-');
    const status = isWritten
      ? 'in the spec already'
      : assumed.has(item)
        ? 'assumed'
        : isSettled(item)
          ? item.status
          : 'open question';
    const meant = (text: string): string => withConsequences(text, question.options);
    const decided = [
      ...(resolution ? [meant(resolution.text)] : []),
      ...(assumed.has(item) ? [`default: ${meant(question.recommended ?? '')}`] : []),
    ].join('; ');
    const isTheirs = resolution?.source.from === 'round' || resolution?.source.from === 'idea';
    const said = isTheirs ? supportingQuote(interview, item) : '';
    const words = said === '' || decided.includes(said) ? '' : ` Their words: ${quoted(said)}`;
    const asked = truncate(question.text, length / 2);
    return truncate(`${item.id} ${status}. ${asked} → ${decided}${words}`, length);
  };
  const shown = interview.items.filter(
    (item) =>
      item.status !== 'withdrawn' &&
      !isDeclined(item) &&
      (!isOptional(item) || isUserDecided(item)),
  );
  return promptSection('Ledger', shown.map(lineOf));
}

/** The draft so far, so that a new one changes only what has to. */
export function presentWordingSection({ draft }: Interview): string {
  if (!draft) return '';
  const { goal, problem, constraints, nonGoals, criteria } = draft;
  return promptSection('Present wording', [
    JSON.stringify({ goal, problem, constraints, nonGoals, criteria }),
  ]);
}
