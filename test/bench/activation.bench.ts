import { statSync } from 'node:fs';
import { median, report } from './figure';

const STARTS = 5;
const KB = 1000;

async function main(): Promise<void> {
  const { packageBytes, timeStarts } = await import('./editor-starts.mjs');
  report('KB in the .vsix', (await packageBytes()) / KB, { atMost: 1.5 * KB });
  report('KB in the entry bundle', statSync('dist/extension.js').size / KB, { atMost: 40 });
  const starts = await timeStarts(STARTS);
  if (starts.length === 0) return;
  const loaded = Math.max(...starts.map(({ bytes }) => bytes));
  const [ours, empty] = ['ours', 'empty'].map((key) => median(starts.map((start) => start[key])));
  report('KB of code that activation loads in the editor', loaded / KB, { atMost: 40 });
  report('ms to activate, median', ours);
  report('ms to activate an empty extension, median', empty);
  report('times the activation of an empty extension', ours / empty, { atMost: 3 });
}

void main();
