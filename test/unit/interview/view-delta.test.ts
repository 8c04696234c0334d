import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createViewDelta, applyViewDelta } from '../../../src/interview/view-delta';
import { buildInterviewView } from '../../../src/workflows/view/interview-view';
import { anyMoves, steps } from '../../support/arbitrary-interview';
import { items, opened, play } from '../../support/ledger';

const PASSING = {
  activity: { is: 'idle' },
  reading: '',
  sketches: new Map(),
  isColdReading: false,
  stale: [],
  unsaved: null,
};
const view = (interview) => buildInterviewView(interview, PASSING);
const overTheWire = (value) => JSON.parse(JSON.stringify(value));

test('a page that joins each abridged view to its last has the whole view, whatever happens', () => {
  fc.assert(
    fc.property(anyMoves, (moves) => {
      let [sent, held] = [undefined, undefined];
      for (const { after } of steps(moves)) {
        const whole = view(after);
        held = applyViewDelta(overTheWire(createViewDelta(whole, sent)), held);
        sent = whole;
        expect(held).toEqual(overTheWire(whole));
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('a round sends itself and the items from its own on, and a page with no view cannot use that', () => {
  const before = play(opened({ items: items(8) }), 5);
  const abridged = createViewDelta(view(play(before, 1)), view(before));
  expect(abridged.kept).toEqual({ rounds: 5, ledger: 5 });
  expect(abridged.view.rounds.map(({ number }) => number)).toEqual([6]);
  expect(applyViewDelta(abridged, undefined)).toBeUndefined();
});

test('another interview is sent whole', () => {
  const [one, other] = [1, 2].map(() => view(play(opened({ items: items(3) }), 2)));
  expect(createViewDelta(other, one).kept).toEqual({ rounds: 0, ledger: 0 });
});
