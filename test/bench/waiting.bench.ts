import { setTimeout as sleep } from 'node:timers/promises';
import { createEndpointModel } from '../../src/models/endpoint-model';
import type { Conductor } from '../../src/workflows/interviews/conductor';
import { startEndpoint } from '../support/endpoint';
import { conduct, nextRound, until } from './conductor-harness';
import { ENDLESS, EndlessInterview } from './endless-interview';
import { median, report } from './figure';

const DELAY_MS = 3000;
const PICKS = 7;

/** From the pick to the view that holds the next question. The pick is on disk by then. */
async function waitAfterPick(conductor: Conductor): Promise<number> {
  const { number, questions } = await nextRound(conductor);
  const answers = questions.map(({ id, options }) => ({
    itemId: id,
    action: 'answer' as const,
    options: options.slice(0, 1).map(({ label }) => label),
    text: '',
  }));
  const start = performance.now();
  const shown = until(conductor, ({ screen }) => screen.at === 'round' && screen.number > number);
  const [end] = await Promise.all([
    shown.then(() => performance.now()),
    conductor.act({ type: 'answer', round: number, answers }),
  ]);
  return end - start;
}

async function main(): Promise<void> {
  const { replyTo } = new EndlessInterview();
  const { baseUrl, requests, close } = await startEndpoint((body) =>
    sleep(DELAY_MS, replyTo(body.response_format?.json_schema.name ?? '')),
  );
  const model = createEndpointModel({ baseUrl, model: 'delayed' });
  await conduct(model, ENDLESS, async (conductor) => {
    const shares: number[] = [];
    while (shares.length < PICKS) shares.push((100 * (await waitAfterPick(conductor))) / DELAY_MS);
    report('% of a 3 s model call waited after a pick, median', median(shares), { atMost: 2 });
    report('% of a 3 s model call waited after a pick, longest', Math.max(...shares));

    await nextRound(conductor);
    const before = requests.length;
    await sleep(DELAY_MS);
    report('calls in 3 s with a question on screen', requests.length - before, { atMost: 0 });
  }).finally(close);
}

void main();
