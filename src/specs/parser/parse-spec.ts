import path from 'node:path';
import { ProblemError } from '../../common/problem-error';
import { truncate } from '../../common/text-helpers';
import { SPEC_HEADINGS } from '../spec-headings';
import type { Spec } from '../spec-types';
import { checkNoConflict } from './conflict-markers';
import { nodeLine } from './markdown-blocks';
import { parseMarkdownSpec } from './parse-markdown-spec';
import { isRalphPrd, parseRalphPrd } from './parse-ralph-prd';
import { incompleteSeedError, isSeed, parseSeed } from './parse-seed';
import { indexSpec } from './spec-document';
import { textAsWording } from './spec-entry';

const KNOWN_NAMES = {
  goal: 'Goal, Objective, Desired Outcome, Purpose, Summary and Overview',
  criteria: 'Acceptance Criteria, Success Criteria, Definition of Done and Requirements',
};
const REFINE_HINT = 'Or refine the spec, to be asked for it.';
const MAX_LISTED_HEADINGS = 12;
const SHARED_FILE_NAME = /^(?:spec|requirements|proposal)$/;
const CHANGE_NAME = /\bopenspec\/changes\/(?:archive\/)?([^/]+)\//;

function incompleteError(text: string, name: string, key: 'goal' | 'criteria'): ProblemError {
  const wanted = key === 'goal' ? 'a sentence on what is to be built' : 'a bullet for each check';
  const { parts } = indexSpec(text);
  const empty = parts.find(({ role }) => role === key)?.heading;
  if (empty) {
    return new ProblemError(
      'incomplete-spec',
      `The ${SPEC_HEADINGS[key]} section of ${name}, at line ${nodeLine(empty)}, is empty.`,
      `Write ${wanted} there. ${REFINE_HINT}`,
    );
  }
  const titles = parts
    .filter(({ title }) => title !== '')
    .slice(0, MAX_LISTED_HEADINGS)
    .map(({ title }) => `"${truncate(title, 40)}"`);
  const seen = titles.length > 0 ? ` Its headings are ${titles.join(', ')}.` : '';
  return new ProblemError(
    'incomplete-spec',
    `${name} has no ${SPEC_HEADINGS[key]} section.${seen}`,
    `Add the heading "## ${SPEC_HEADINGS[key]}", with ${wanted} under it. The known names are ${KNOWN_NAMES[key]}. ${REFINE_HINT}`,
  );
}

/** Reads whatever a spec of any layout has, however little. `name` is its file. */
export function parseSpecLeniently(text: string, name: string): Spec {
  checkNoConflict(text, name);
  if (isRalphPrd(text, name)) return parseRalphPrd(text, name);
  return isSeed(text, name) ? parseSeed(text, name) : parseMarkdownSpec(text);
}

/** Spec Kit, Kiro and OpenSpec give every spec one file name, so there the folder names it. */
export function titleFromPath(file: string): string {
  const { name, dir } = path.parse(file);
  return (SHARED_FILE_NAME.test(name) && path.basename(dir)) || name;
}

/** An OpenSpec delta has no title. Its change or its capability names it, or else its requirements do. */
function nameDelta(text: string, file: string): string {
  const { layout, parts } = indexSpec(text);
  if (layout.id !== 'openspec') return '';
  const name = CHANGE_NAME.exec(file)?.[1] ?? titleFromPath(file);
  if (!SHARED_FILE_NAME.test(name)) return name;
  return parts.flatMap(({ title }) => /^Requirement: (.+)/.exec(title)?.[1] ?? []).join('; ');
}

function withGoal(spec: Spec, text: string, file: string): Spec {
  if (spec.goal !== '' || isSeed(text, file)) return spec;
  const goal = textAsWording(nameDelta(text, file));
  return { ...spec, goal: goal.text, goalMarkdown: goal.markdown };
}

/** Reads a spec that can be built from: one with a goal and a criterion. */
export function parseSpec(text: string, name: string): Spec {
  const spec = withGoal(parseSpecLeniently(text, name), text, name);
  if (spec.goal === '')
    throw isSeed(text, name)
      ? incompleteSeedError(name, 'goal')
      : incompleteError(text, name, 'goal');
  if (spec.criteria.length === 0)
    throw isSeed(text, name)
      ? incompleteSeedError(name, 'acceptance_criteria')
      : incompleteError(text, name, 'criteria');
  return { ...spec, title: spec.title || titleFromPath(name) };
}
