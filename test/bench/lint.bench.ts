import { lintText } from '../../src/specs/lint/lint-text';
import { report } from './figure';

const SIZES = { small: 250_000, large: 2_000_000 };
const HEAD = '# Long\n\n## Goal\n\nList the orders.\n\n## Acceptance Criteria\n\n';

const SHAPES: Record<string, (index: number) => string> = {
  'one list': (index) => `- Order ${index} is listed with its total and the name of its buyer.\n`,
  'a nested list': (index) =>
    `${index === 0 ? '' : '  '}- Order ${index} is listed with its total and its buyer.\n`,
  sections: (index) => `### Order ${index}\n\nIt is listed with its total and its buyer.\n\n`,
};

async function timeLint(entry: (index: number) => string, size: number): Promise<number> {
  let text = HEAD;
  for (let index = 0; text.length < size; index++) text += entry(index);
  const start = performance.now();
  await lintText(text, () => Promise.resolve(undefined));
  return performance.now() - start;
}

async function main(): Promise<void> {
  for (const [shape, entry] of Object.entries(SHAPES)) {
    // The first run pays for compiling.
    await timeLint(entry, SIZES.small / 2);
    const [small, large] = [await timeLint(entry, SIZES.small), await timeLint(entry, SIZES.large)];
    report(`ms to lint 2 MB of ${shape}`, large);
    report(`times the time for an eighth of ${shape}`, large / small, { atMost: 12 });
  }
}

void main();
