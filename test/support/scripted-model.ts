import type { ChatBody } from './endpoint';

export type Task = 'opening' | 'assessment' | 'draft' | 'explanation' | 'connection_check';

const TASK_LINES: [Task, string][] = [
  ['opening', '# Your task: open'],
  ['assessment', '# Your task: assess'],
  ['draft', '# Your task: word'],
  ['explanation', '# Your task: answer'],
];

/** A small interview about rate limiting, in which each question has one pick that settles it. */
export const DECISIONS = [
  {
    title: 'Who is counted',
    dimension: 'goal',
    ask: 'Whose requests count towards one limit?',
    labels: ['Each API key', 'Each IP address'],
    line: 'Requests are counted for each API key.',
  },
  {
    title: 'The limit',
    dimension: 'constraints',
    ask: 'How many requests are allowed?',
    labels: ['100 a minute', '1,000 an hour'],
    line: 'A caller may make 100 requests a minute.',
  },
  {
    title: 'Over the limit',
    dimension: 'criteria',
    ask: 'What does a caller over the limit get?',
    labels: ['Status 429', 'A delayed reply'],
    line: 'A request over the limit returns status 429.',
  },
];
export const GOAL = 'Each API key is held to 100 requests a minute.';
export const EXPLANATION = 'Two shops behind one address would share a limit, or have one each.';

export const promptOf = ({ messages }: ChatBody) =>
  messages.map(({ content }) => content).join('\n');

/** Read from the prompt, because a call through the editor carries no schema name. */
export function taskOf(body: ChatBody): Task {
  const prompt = promptOf(body);
  return TASK_LINES.find(([, line]) => prompt.includes(line))?.[0] ?? 'connection_check';
}

function scoresFor(body: ChatBody) {
  const settled = DECISIONS.filter(({ labels }) =>
    promptOf(body).includes(`picked "${labels[0]}"`),
  );
  const score = [0.3, 0.5, 0.7, 0.95][settled.length];
  const dimensions = ['goal', 'constraints', 'criteria', 'context'];
  const row = { reason: `${settled.length} of ${DECISIONS.length} are decided.`, score, gap: '' };
  return Object.fromEntries(dimensions.map((name) => [name, row]));
}

const items = DECISIONS.map(({ title, dimension, ask, labels }, index) => ({
  key: `k${index}`,
  ask,
  why: 'Callers will notice the difference.',
  options: labels.map((label) => ({ label, means: '' })),
  default: labels[0],
  title,
  dimension,
  kind: 'decision',
  class: 'visible',
  impact: 'high',
}));

/** What a well-behaved model replies. Pass it to `startEndpoint`, or call it from a handler. */
export function scriptedReply(body: ChatBody): object {
  const lines = DECISIONS.map(({ line }, index) => ({ text: line, from: [`D${index + 1}`] }));
  switch (taskOf(body)) {
    case 'opening':
      return { items, title: 'Rate limiting', scores: scoresFor(body) };
    case 'assessment':
      return { scores: scoresFor(body) };
    case 'draft':
      return { goal: GOAL, constraints: lines.slice(0, -1), criteria: lines.slice(-1) };
    case 'explanation':
      return { explanation: EXPLANATION };
    case 'connection_check':
      return { ok: true };
  }
}

/** Streams the opening into its third item, and holds the rest back until `released` resolves. */
export async function* heldOpening(body: ChatBody, released: Promise<unknown>) {
  const text = JSON.stringify(scriptedReply(body));
  const pause = text.indexOf(DECISIONS[2].ask);
  yield text.slice(0, pause);
  await released;
  yield text.slice(pause);
}
