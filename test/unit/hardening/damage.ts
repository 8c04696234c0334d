import fc from 'fast-check';
import { ProblemError } from '../../../src/common/problem-error';

const FACTOR = Number(process.env.FUZZ_FACTOR ?? 1);

const SCRAPS = [
  ...'\n\r\t\0 `*_#>|[]{}()"\'\\:,-&!%\uFEFF\uD800\u2028',
  ...['```', '---\n', '\n## Goal\n', '<!--', '</details>', '&a ', '*a', '? ', '!!binary ', '\x1b['],
];

/** The text with a few stretches cut out, doubled or replaced by syntax. */
export function damagedText(text: string) {
  const edit = fc.tuple(fc.nat(text.length), fc.integer({ min: -40, max: 40 }), fc.nat(99));
  return fc
    .array(fc.noBias(edit), { minLength: 1, maxLength: 6 })
    .map((edits) =>
      edits.reduce(
        (now, [at, cut, scrap]) => now.slice(0, at) + (SCRAPS[scrap] ?? '') + now.slice(at + cut),
        text,
      ),
    );
}

function pathsIn(value, above = []) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [
    [...above, key],
    ...pathsIn(value[key], [...above, key]),
  ]);
}

const WORDS = ['', ' ', 'D1', 'D2', 'D999', 'constructor', '__proto__', '../a', 'done', 'review'];
const ODD_VALUES = [...WORDS, undefined, null, true, false, -1, 0, 0.5, 99, 1e300, [], ['D1'], {}];

/** The value as JSON, with one field replaced. Half keep the field's type, to pass a schema. */
export function damagedJson(value) {
  const edit = fc.tuple(fc.constantFrom(...pathsIn(value)), fc.nat(999), fc.boolean());
  return fc.noBias(edit).map(([path, choice, keepsType]) => {
    const copy = structuredClone(value);
    const parent = path.slice(0, -1).reduce((node, key) => node[key], copy);
    const key = path.at(-1);
    const odd = ODD_VALUES.filter((each) => !keepsType || typeof each === typeof parent[key]);
    parent[key] = odd[choice % odd.length];
    return JSON.stringify(copy);
  });
}

/** Reads each input. Anything thrown but a `ProblemError` fails, with the input that caused it. */
export async function outcomesOf(inputs, read, numRuns = 200) {
  const outcomes = { read: 0, refused: 0 };
  const property = fc.asyncProperty(inputs, async (input) => {
    try {
      await read(input);
      outcomes.read++;
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error;
      outcomes.refused++;
    }
  });
  await fc.assert(property, { seed: 8, numRuns: numRuns * FACTOR, endOnFailure: true });
  return outcomes;
}
