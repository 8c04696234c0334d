import { normaliseText } from '../common/text-helpers';
import type { SectionKey } from './spec-headings';

/**
 * What a part of a spec is for. A `story` frames requirements without being one, `boilerplate` is
 * left over from a template, `setAside` is struck out, rejected or put off, and `other` is any
 * section of the author's own.
 */
export type PartRole = SectionKey | 'story' | 'edgeCases' | 'boilerplate' | 'setAside' | 'other';

type HeadingTable = [role: PartRole, name: RegExp][];

/** One tool's way of writing a spec. Each pattern is matched against `headingName` of a heading. */
export interface SpecLayout {
  id: 'spec-kit' | 'kiro' | 'openspec' | 'plain';
  /** The title that only this layout has. */
  title?: RegExp;
  /** A heading that only this layout has. */
  sign?: RegExp;
  /** What shows this layout in the text, when its headings are in another language. */
  marks?: RegExp[];
  /** These come before `COMMON_HEADINGS`. */
  headings: HeadingTable;
  /** Where the goal is when no heading says "Goal", best first. */
  goalNames: RegExp[];
}

const RELEASE = String.raw`(this |the )?(first |current |initial )?(release|version|phase|iteration|milestone|sprint|change|mvp|v\d+)( \d+)?`;

const COMMON_HEADINGS: HeadingTable = [
  ['metadata', /^meta ?data$/],
  ['clarity', /^clarity( breakdown| scores?)?$/],
  ['goal', /^((main|primary|project) )?(goal|objective|aim)s?( statement)?$/],
  ['problem', /^problem( statement)?$/],
  ['references', /^references$/],
  ['supersedes', /^supersedes$/],
  [
    'constraints',
    /^((technical|hard|key) )?constraints?$|^restrictions$|^non ?functional requirements$/,
  ],
  [
    'nonGoals',
    /^(non|anti) ?goals?$|^(explicitly )?(out of|outside( the)?|not in) scope$|^exclusions$/,
  ],
  ['nonGoals', new RegExp(`^(not|not included|excluded) (in|for|from|part of) ${RELEASE}$`)],
  ['nonGoals', /^not (included|planned|now|for now)$|^(won t|will not) (do|have|build)$/],
  ['nonGoals', /^(what )?(we( are| re) )?not (doing|building)$/],
  [
    'criteria',
    /^(testable )?(acceptance|success) criteri(a|on)$|^acceptance( tests| scenarios?)?$/,
  ],
  ['criteria', /^criteria$|^definition of done$|^done when$|^measurable outcomes$/],
  ['decisions', /^((key|design) )?decisions( made)?$|^decision log$/],
  ['openQuestions', /^(open|unresolved|outstanding) (questions?|issues)$/],
  ['clarifications', /^clarifications?$/],
  ['assumptions', /^assumptions( exposed( (and )?(resolved|resolutions))?)?$/],
  ['context', /^(technical|codebase) (context|notes)$|^tech stack$|^topology$/],
  ['ontology', /^(ontology|(key )?entities)$/],
  ['convergence', /^ontology convergence$/],
  ['transcript', /^((full|condensed) )?(interview )?transcript$|^interview log$/],
  ['edgeCases', /^edge cases$/],
  ['boilerplate', /^change ?log$|^revision history$|^review .*checklist$/],
];

/** Headings that name a role and say more, such as "Acceptance Criteria for the API". */
const QUALIFIED_HEADINGS: HeadingTable = [
  ['nonGoals', /^(non ?goals?|out of scope) /],
  ['criteria', /\b(acceptance|success) criteria\b|^(removed|renamed) requirements$/],
  ['constraints', /^constraints /],
];

/** Whole names only, since "Rejected inputs" and "Future dates" may well head requirements. */
const SET_ASIDE_NAMES = [
  /^(rejected|discarded|abandoned|dropped|superseded|deferred|postponed|future) (ideas?|alternatives?|options?|approach(es)?|designs?|work|features?|scope|enhancements?|improvements?|considerations?)$/,
  /^(alternatives|options|ideas) (considered|rejected)$|^considered (alternatives|options)$/,
  /^(deferred|parking lot)$/,
];
const VERDICT = String.raw`(?:rejected|abandoned|superseded|withdrawn|dropped|do not (?:build|implement))`;
/** As in "Option B (rejected)" and "Rejected: a queue". */
const SET_ASIDE_REMARK = new RegExp(String.raw`^${VERDICT}(?::|$)|[(,] ?${VERDICT}\)`, 'i');

/** Where the criteria are in a spec that has no heading for them. */
export const FALLBACK_CRITERIA_NAME = /^(functional )?requirements$/;

const USUAL_GOAL_NAMES = [
  /^desired outcomes?$/,
  /^intent$/,
  /^purpose$/,
  /^summary$/,
  /^overview$/,
  /^introduction$/,
];

/** Ours, oh-my-claudecode's and its relatives', and any spec that follows no tool. */
const PLAIN_LAYOUT: SpecLayout = { id: 'plain', headings: [], goalNames: USUAL_GOAL_NAMES };

const TOOL_LAYOUTS: SpecLayout[] = [
  {
    id: 'openspec',
    sign: /^(added|modified|removed|renamed) requirements$|^requirement: |^what changes$/,
    headings: [['criteria', /^((added|modified) )?requirements$/]],
    goalNames: [/^why$/, ...USUAL_GOAL_NAMES, /^problem( statement)?$/],
  },
  {
    id: 'spec-kit',
    title: /^feature specification\b/,
    sign: /^user scenarios and testing$/,
    marks: [/^[-*] \*\*FR-001\b/m, /^[-*] \*\*SC-001\b/m],
    headings: [
      ['criteria', /^(functional )?requirements$|^success metrics$/],
      ['story', /^(primary )?user (story|stories|scenarios)\b/],
      ['boilerplate', /checklist$|^execution (flow|status)$|^quick guidelines$/],
    ],
    goalNames: [/^input$/, ...USUAL_GOAL_NAMES, /^primary user story$/],
  },
  {
    id: 'kiro',
    title: /^requirements document\b/,
    sign: /^requirement \d/,
    headings: [['story', /^requirements$|^requirement \d/]],
    goalNames: [/^introduction$/, /^project description$/, ...USUAL_GOAL_NAMES],
  },
];

/** In lower case, without leading numbers, emoji, most punctuation or a remark in brackets. */
export function headingName(title: string): string {
  return normaliseText(title)
    .replace(/\([^()]*\)/g, ' ')
    .replaceAll('&', ' and ')
    .replace(/[^\p{L}\d:]+/gu, ' ')
    .replace(/^[\d :]+/, '')
    .replace(/:? ?$/, '')
    .trim();
}

export function detectLayout(titles: readonly string[], text: string): SpecLayout {
  const names = titles.map(headingName);
  const isMarked = ({ marks }: SpecLayout): boolean =>
    marks?.every((mark) => mark.test(text)) === true &&
    !titles.some((title) => namedRole(title) === 'criteria');
  return (
    TOOL_LAYOUTS.find(({ title }) => title?.test(names[0] ?? '')) ??
    TOOL_LAYOUTS.find(({ sign }) => names.some((name) => sign?.test(name))) ??
    TOOL_LAYOUTS.find(isMarked) ??
    PLAIN_LAYOUT
  );
}

function findRole(table: HeadingTable, name: string): PartRole | undefined {
  return table.find(([, pattern]) => pattern.test(name))?.[0];
}

/** The role that a heading names outright. "Non-Goals / Out of Scope" goes by its first name. */
export function namedRole(title: string, layout = PLAIN_LAYOUT): PartRole | undefined {
  const table = [...layout.headings, ...COMMON_HEADINGS];
  const firstName = title.split(/\/| [-–—] /)[0] ?? '';
  return findRole(table, headingName(title)) ?? findRole(table, headingName(firstName));
}

export function qualifiedRole(title: string): PartRole | undefined {
  return findRole(QUALIFIED_HEADINGS, headingName(title));
}

/** Among requirements, "Empty file (rejected)" says what is to happen, so there a remark is no sign. */
export function isSetAside(title: string, outer: PartRole): boolean {
  const name = headingName(title);
  if (SET_ASIDE_NAMES.some((pattern) => pattern.test(name))) return true;
  return isCarried(outer) && SET_ASIDE_REMARK.test(title);
}

/** Parts that only keep a record of the interview. No planner, judge or export gets them. */
export function isRecordKeeping(role: PartRole): boolean {
  return ['metadata', 'clarity', 'convergence', 'transcript'].includes(role);
}

/** Parts that code does not read, and so passes on whole. */
export function isCarried(role: PartRole): boolean {
  return [
    'problem',
    'references',
    'supersedes',
    'story',
    'edgeCases',
    'boilerplate',
    'setAside',
    'other',
  ].includes(role);
}
