import { bulletList, joinBlocks } from './markdown-builder';
import type { CarriedSection, Spec, SpecLine } from './spec-types';

// Statements that were read from a spec, written again for a plan, a prompt or an export.

/** What a note says about who decided, without the ids that mean nothing outside the spec. */
function sourceLabels({ note }: SpecLine): string {
  // A decision's note may quote the user, who may have used any of these words.
  const own = note.replace(/“.*|`.*/, '').replace('adopted', 'delegated');
  const labels = own.replace('details', 'partly').match(/assumed|delegated|(partly )?proposed/g);
  return [...new Set(labels)].join(', ');
}

/** A label goes at the end of the first paragraph, since it cannot follow a code block. */
function withTagAndLabel(line: SpecLine, words: string, firstBreak: RegExp): string {
  const label = sourceLabels(line);
  const labelled = label === '' ? words : words.replace(firstBreak, ` (${label})$&`);
  return line.tag === '' ? labelled : `${line.tag}: ${labelled}`;
}

export function lineText(line: SpecLine): string {
  return withTagAndLabel(line, line.text, /\n(?=```|~~~)|$/);
}

export function lineMarkdown(line: SpecLine): string {
  // With its id or box taken off, a line could start a heading, a list or a quote.
  const markdown = line.markdown
    .replace(/^(?=#{1,6}(?: |$)|[-+*](?: |$)|>)/, '\\')
    .replace(/^(\d+)(?=[.)](?: |$))/, '$1\\');
  return withTagAndLabel(line, markdown, /\n(?=\n|```|~~~|[-*+] )|$/);
}

export function linesAsBullets(lines: readonly SpecLine[]): string {
  return bulletList(lines.map(lineMarkdown));
}

export function criteriaAsChecklist({ criteria }: Pick<Spec, 'criteria'>): string {
  return bulletList(criteria.map((line) => `[ ] ${line.id} ${lineMarkdown(line)}`));
}

/** A withdrawn decision does not apply, and would read as one that does. */
export function activeDecisions({ decisions }: Pick<Spec, 'decisions'>): SpecLine[] {
  return decisions.filter(({ note }) => !/^D\d+; withdrawn/.test(note));
}

/** `depth` is the level of the outermost headings. */
export function renderCarried(sections: readonly CarriedSection[], depth: number): string {
  return joinBlocks(
    ...sections.flatMap(({ title, level, markdown }) => [
      title && `${'#'.repeat(Math.min(depth + level, 6))} ${title}`,
      markdown,
    ]),
  );
}
