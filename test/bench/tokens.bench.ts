import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { INTERVIEWER_INSTRUCTIONS } from '../../src/interviewers/model/interviewer-instructions';
import { parseAnswersRead, parseCompleteItems } from '../../src/interviewers/model/reply-schemas';
import { estimateTokens } from '../../src/models/estimate-tokens';
import { parsePartialJson } from '../../src/models/reply-json';
import { recordedAction } from '../support/recorded-action';
import { type Call, conduct, instantModel, quiet } from './conductor-harness';
import { median, report } from './figure';

const FOLDER = 'test/recordings/interviews';

async function replay(file: string) {
  const recording = JSON.parse(readFileSync(path.join(FOLDER, file), 'utf8'));
  const { model, calls } = instantModel((name) => {
    const index = recording.model.findIndex(({ call }) => call === name);
    if (index < 0) throw new Error(`${file} has no reply left for the ${name}.`);
    return recording.model.splice(index, 1)[0].reply;
  });
  const rounds = await conduct(model, recording, async (conductor) => {
    for (const line of recording.user) {
      await conductor.act(recordedAction(await quiet(conductor), line));
    }
    const { at } = await quiet(conductor);
    if (at !== 'done') throw new Error(`${file} ends at "${at}".`);
    return conductor.interview.rounds.length;
  });
  return { name: path.parse(file).name, calls, rounds };
}

/** An opening shows its items as it streams. The quick style waits for the whole reply. */
function tokensToQuestion(number: number, { format, reply }: Call): number {
  let end = format.name === 'opening' ? 1 : reply.length;
  const arrived = (): number => parseCompleteItems(parsePartialJson(reply.slice(0, end))).length;
  while (end < reply.length && arrived() < number) end++;
  return estimateTokens(reply.slice(0, end));
}

function tokensToSettled({ reply }: Call): number {
  let end = 1;
  while (end < reply.length && !parseAnswersRead(parsePartialJson(reply.slice(0, end)))) end++;
  return estimateTokens(reply.slice(0, end));
}

/** The schema comes first, as it does in the caches of the providers that count it. */
function repeatedShare(before: Call, call: Call): number {
  const [earlier, later] = [before, call].map(({ format, messages }) =>
    [JSON.stringify(format), ...messages.map(({ content }) => content)].join('\n'),
  );
  let same = 0;
  while (same < later.length && earlier[same] === later[same]) same++;
  return (100 * estimateTokens(later.slice(0, same))) / estimateTokens(later);
}

const isAssessment = ({ format }: Call): boolean => format.name === 'assessment';

async function main(): Promise<void> {
  const files = readdirSync(FOLDER).filter((file) => file.endsWith('.json'));
  const replays = await Promise.all(files.map(replay));
  for (const { name, calls } of replays) {
    const [first] = calls;
    const tokens = tokensToQuestion(1, first);
    report(`tokens of reply before the first question, ${name}`, tokens, { atMost: 300 });
    if (first.format.name !== 'opening') continue;
    report(`tokens of reply before the second question, ${name}`, tokensToQuestion(2, first));
    report(`tokens in the whole opening, ${name}`, estimateTokens(first.reply));
  }

  const assessments = replays.flatMap(({ calls }) => calls.filter(isAssessment));
  const sizes = assessments.map(({ reply }) => estimateTokens(reply));
  report(`tokens in an assessment, median of ${sizes.length}`, median(sizes));
  report('tokens in an assessment, largest', Math.max(...sizes));

  const typed = assessments.filter(
    ({ messages }) => !messages.at(-1).content.includes('Typed answers to read: none'),
  );
  report(
    `tokens of reply before the next question after a typed answer, median of ${typed.length}`,
    median(typed.map(tokensToSettled)),
    { atMost: 100 },
  );

  const rates = replays.map(({ calls, rounds }) => {
    const later = calls.slice(1).filter(({ format }) => format.name !== 'draft');
    return later.length / rounds;
  });
  report('calls a round, in the interview with most', Math.max(...rates), { atMost: 1 });

  const longest = Math.max(...Object.values(INTERVIEWER_INSTRUCTIONS).map(estimateTokens));
  report('tokens in the longest instructions', longest, { atMost: 2500 });

  const shares = replays.flatMap(({ calls }) =>
    calls.flatMap((call, index) =>
      isAssessment(call) ? [repeatedShare(calls[index - 1], call)] : [],
    ),
  );
  report('% of input that repeats the call before, median round', median(shares), { atLeast: 80 });
}

void main();
