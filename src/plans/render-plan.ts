import { clarificationLine } from '../specs/editing/add-clarifications';
import {
  activeDecisions,
  criteriaAsChecklist,
  lineMarkdown,
  linesAsBullets,
  renderCarried,
} from '../specs/format-lines';
import {
  bulletList,
  codeSpan,
  escapeInline,
  joinBlocks,
  markdownSection,
  markdownTable,
} from '../specs/markdown-builder';
import { entityTable } from '../specs/renderer/score-sections';
import { specDigest } from '../specs/spec-digest';
import { CARRIED_HEADING, SPEC_HEADINGS } from '../specs/spec-headings';
import type { Spec } from '../specs/spec-types';
import { MAX_REVIEW_ROUNDS, type PlanStatus } from './plan-progress';
import type { Plan } from './plan-schema';
import { bestDraft, getPlanStatus, listNotSeen, type PlanState } from './plan-state';

export interface PlanSource {
  path: string;
  spec: Spec;
}

export const DRAFT_STATUS = '- Status: draft, not approved';

const REVIEWS: Record<PlanStatus, string> = {
  'in-review': 'not finished',
  consensus: 'the Architect and the Critic agreed',
  'no-consensus': `no consensus after ${MAX_REVIEW_ROUNDS} rounds; this is the draft least objected to`,
  outline: 'none. No model was used, so this is an outline and not a worked plan',
};

export function renderPlanHeader(
  { path, spec }: PlanSource,
  standing: PlanStatus,
  caveat = '',
): string {
  const facts = bulletList([
    `Spec: ${codeSpan(path)}`,
    `Spec digest: ${specDigest(spec)}`,
    `Review: ${REVIEWS[standing]}${caveat}`,
  ]);
  return joinBlocks(`# Plan: ${escapeInline(spec.title)}`, `${facts}\n${DRAFT_STATUS}`);
}

/** What the work is held to, in the spec's own words. */
export function requirementSections(spec: Spec): string {
  return joinBlocks(
    markdownSection(SPEC_HEADINGS.criteria, criteriaAsChecklist(spec)),
    markdownSection(SPEC_HEADINGS.nonGoals, linesAsBullets(spec.nonGoals)),
  );
}

/** The rest of the spec, for an agent that is given only the plan. */
export function restOfSpec(spec: Spec): string {
  const lists = { ...spec, decisions: activeDecisions(spec) };
  const keys = ['constraints', 'decisions', 'openQuestions', 'assumptions', 'context'] as const;
  const sections = [
    { title: SPEC_HEADINGS.goal, markdown: spec.goalMarkdown },
    ...keys.map((key) => ({ title: SPEC_HEADINGS[key], markdown: linesAsBullets(lists[key]) })),
    { title: SPEC_HEADINGS.ontology, markdown: entityTable(spec.entities) },
  ].filter(({ markdown }) => markdown !== '');
  const all = [...sections.map((each) => ({ ...each, level: 0 })), ...spec.carried];
  return markdownSection(CARRIED_HEADING, renderCarried(all, 3));
}

const list = (entries: string[]): string => bulletList(entries.map(escapeInline));
const part = (title: string, body: string): string => joinBlocks(`### ${title}`, body || 'None.');

function deliberation({ principles, drivers, options }: Plan): string {
  const rows = options.map(({ name, pros, cons }) => [name, pros.join('; '), cons.join('; ')]);
  return joinBlocks(
    part('Principles', list(principles)),
    part('Decision Drivers', list(drivers)),
    part('Options', markdownTable(['Option', 'Pros', 'Cons'], rows)),
  );
}

function decisionRecord(plan: Plan): string {
  return joinBlocks(
    part('Decision', escapeInline(plan.decision)),
    part('Drivers', list(plan.drivers)),
    part('Alternatives', list(plan.alternatives)),
    part('Why chosen', escapeInline(plan.whyChosen)),
    part('Consequences', list(plan.consequences)),
    part('Follow-ups', list(plan.followUps)),
  );
}

function stepBlock(
  { title, detail, files, criteria }: Plan['steps'][number],
  index: number,
): string {
  const named = files.map(({ path, isNew }) => `${codeSpan(path)}${isNew ? ' (new)' : ''}`);
  const facts = [
    `Files: ${named.join(', ') || 'none'}`,
    `Serves: ${escapeInline(criteria.join(', ')) || 'no criterion'}`,
  ];
  return joinBlocks(
    `### Step ${index + 1}: ${escapeInline(title)}`,
    escapeInline(detail),
    bulletList(facts),
  );
}

/** The best draft so far. Undefined before the first. */
export function renderPlan(source: PlanSource, state: PlanState): string | undefined {
  const best = bestDraft(state);
  if (!best) return undefined;
  const { plan, objections } = best;
  const standing = getPlanStatus(state);
  const risks = plan.risks.map(({ risk, mitigation }) => [risk, mitigation]);
  const clarified = state.clarifications.map((each) => clarificationLine(each, each.date));
  const inherited = source.spec.clarifications.map(lineMarkdown);
  const isPartlyBlind = plan.unseen.length > 0 || best.unread.length > 0;
  const caveat = isPartlyBlind
    ? '. It depends on code that the Planner did not read: see Not Seen'
    : '';
  return `${joinBlocks(
    renderPlanHeader(source, standing, caveat),
    markdownSection('Requirements Summary', escapeInline(plan.summary)),
    markdownSection('RALPLAN-DR', deliberation(plan)),
    markdownSection('ADR', decisionRecord(plan)),
    requirementSections(source.spec),
    markdownSection('Implementation Steps', joinBlocks(...plan.steps.map(stepBlock)), 'None.'),
    markdownSection('Risks and Mitigations', markdownTable(['Risk', 'Mitigation'], risks), 'None.'),
    markdownSection('Verification Steps', list(plan.verification), 'None.'),
    markdownSection(
      'Clarifications',
      bulletList([
        ...inherited.filter(
          (line) =>
            !state.clarifications.some(({ question }) => line.includes(escapeInline(question))),
        ),
        ...clarified,
      ]),
      'None.',
    ),
    markdownSection('Unresolved Objections', list(objections)),
    markdownSection('Not Seen', list(listNotSeen(state))),
    restOfSpec(source.spec),
  )}\n`;
}
