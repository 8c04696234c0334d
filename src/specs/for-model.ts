import { HEADINGS } from './headings';
import type { Spec, SpecLine } from './spec';

function entry({ text, note }: SpecLine): string {
  const [label] = /assumed|delegated|proposed/.exec(note) ?? [];
  return label === undefined ? text : `${text} (${label})`;
}

/** What a spec asks for, without its scores and transcript. Each line is one of our own bullets. */
export function specForModel(spec: Spec): string {
  const parts: [string, string[]][] = [
    [HEADINGS.goal, [spec.goal.replace(/\s+/g, ' ')]],
    [HEADINGS.constraints, spec.constraints.map(entry)],
    [HEADINGS.nonGoals, spec.nonGoals.map(entry)],
    [HEADINGS.criteria, spec.criteria.map((line) => `${line.id} ${entry(line)}`)],
    [HEADINGS.decisions, spec.decisions.map(entry)],
    [HEADINGS.clarifications, spec.clarifications.map(entry)],
    [HEADINGS.openQuestions, spec.openQuestions.map(entry)],
    [
      'Entities',
      spec.entities.map(
        ({ name, fields }) => `${name}: ${fields.map((field) => field.name).join(', ')}`,
      ),
    ],
  ];
  const sections = parts
    .filter(([, lines]) => lines.length > 0)
    .map(([title, lines]) => `## ${title}\n${lines.map((line) => `- ${line}`).join('\n')}`);
  return [`# Spec: ${spec.title}`, ...sections].join('\n');
}
