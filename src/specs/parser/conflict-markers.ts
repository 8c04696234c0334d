import { ProblemError } from '../../common/problem-error';
import { nodeSpan, parseMarkdown, type TextSpan } from './markdown-blocks';

const MARKER = /^(?:<{7}|>{7}|\|{7})(?: .*)?$/gm;

/** The markers that git leaves in a file. Inside a code block they are taken for an example. */
export function findConflictMarkers(text: string): TextSpan[] {
  const markers = [...text.matchAll(MARKER)].map(({ index, 0: line }) => ({
    start: index,
    end: index + line.length,
  }));
  if (markers.length === 0) return [];
  const code = parseMarkdown(text)
    .filter(({ type }) => type === 'code')
    .map(nodeSpan);
  return markers.filter(
    ({ start }) => !code.some((block) => block.start < start && start < block.end),
  );
}

export function checkNoConflict(text: string, name: string): void {
  const [first] = findConflictMarkers(text);
  if (!first) return;
  const line = text.slice(0, first.start).split(/\r\n|\r|\n/).length;
  throw new ProblemError(
    'merge-conflict',
    `${name} has a merge conflict at line ${line}.`,
    'Resolve it and remove the markers, then try again.',
  );
}
