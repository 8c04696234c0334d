import { SPEC_HEADINGS } from './spec-headings';
import type { Spec, SpecLine } from './spec-types';

function entry({ text, note }: SpecLine): string {
  const [label] = /assumed|delegated|proposed/.exec(note) ?? [];
  return label === undefined ? text : `${text} (${label})`;
}

/** What a spec asks for, without its scores and transcript. Each line is one of our own bullets. */
export function formatSpecForModel(spec: Spec): string {
  const parts: [string, string[]][] = [
    [SPEC_HEADINGS.goal, [spec.goal.replace(/\s+/g, ' ')]],
    [SPEC_HEADINGS.constraints, spec.constraints.map(entry)],
    [SPEC_HEADINGS.nonGoals, spec.nonGoals.map(entry)],
    [SPEC_HEADINGS.criteria, spec.criteria.map((line) => `${line.id} ${entry(line)}`)],
    [SPEC_HEADINGS.decisions, spec.decisions.map(entry)],
    [SPEC_HEADINGS.clarifications, spec.clarifications.map(entry)],
    [SPEC_HEADINGS.openQuestions, spec.openQuestions.map(entry)],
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
