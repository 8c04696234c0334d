import { estimatePromptTokens, estimateTokens } from '../../src/models/estimate-tokens';
import { conduct, instantModel, nextRound, quiet } from './conductor-harness';
import { ENDLESS, EndlessInterview } from './endless-interview';
import { median, report } from './figure';

const MODEL_CALL_MS = 3000;
const ROUND = 20;
/** A figure is the median of the round that it names and this many on each side. */
const AROUND = 4;
const SMALL_CONTEXT = 8192;

/** Types every answer. The model takes no time, so all that a round takes is our own work. */
async function hold(rounds: number, sentences: number, contextTokens?: number) {
  const script = new EndlessInterview();
  const { model, calls } = instantModel(script.replyTo, contextTokens);
  const times: { clock: number; processor: number }[] = [];
  const settled = await conduct(model, ENDLESS, async (conductor) => {
    while (times.length < rounds) {
      const { number, questions } = await nextRound(conductor);
      const answers = questions.map(({ id }) => ({
        itemId: id,
        action: 'answer' as const,
        options: [],
        text: script.type(id, sentences),
      }));
      const [start, used] = [performance.now(), process.cpuUsage()];
      await conductor.act({ type: 'answer', round: number, answers });
      await quiet(conductor);
      const { user, system } = process.cpuUsage(used);
      times.push({ clock: performance.now() - start, processor: (user + system) / 1000 });
    }
    return conductor.interview.items.filter(({ status }) => status === 'answered').length;
  });
  return { times, calls, settled };
}

async function ownWork(): Promise<void> {
  const { times } = await hold(ROUND + AROUND, 1);
  const near = times.slice(ROUND - 1 - AROUND);
  const share = (100 * median(near.map(({ clock }) => clock))) / MODEL_CALL_MS;
  report(`% of a 3 s model call that is our own work, round ${ROUND}`, share, { atMost: 1 });
  report(`ms of processor time in round ${ROUND}`, median(near.map(({ processor }) => processor)));
}

async function smallContext(): Promise<void> {
  const sizeOf = ({ messages, reply }) => estimatePromptTokens(messages) + estimateTokens(reply);
  const largest = ({ calls }) => Math.max(...calls.map(sizeOf));
  const [small, whole] = [await hold(20, 15, SMALL_CONTEXT), await hold(20, 15)];
  report('long answers settled in a context of 8,192 tokens', small.settled, { atLeast: 20 });
  report('tokens in the largest of those calls', largest(small), { atMost: SMALL_CONTEXT });
  report('tokens in the largest when nothing is compacted', largest(whole));
}

void ownWork().then(smallContext);
