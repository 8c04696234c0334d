import { clarificationLine } from '../specs/writing/clarifications';
import { specDigest } from '../specs/digest';
import { blocks, bullets, code, inline, section, table } from '../specs/markdown';
import type { Spec } from '../specs/spec';
import type { Plan } from './plan';
import { MAX_REVIEW_ROUNDS, type Standing } from './progress';
import { bestDraft, standingOf, type PlanState } from './state';

export interface PlanSource {
  path: string;
  spec: Spec;
}

export const DRAFT_STATUS = '- Status: draft, not approved';

const REVIEWS: Record<Standing, string> = {
  'in-review': 'not finished',
  consensus: 'the Architect and the Critic agreed',
  'no-consensus': `no consensus after ${MAX_REVIEW_ROUNDS} rounds; this is the draft least objected to`,
  outline: 'none. No model was used, so this is an outline and not a worked plan',
};

export function digestLine(spec: Spec): string {
  return `Spec digest: ${specDigest(spec)}`;
}

export function planHead({ path, spec }: PlanSource, standing: Standing): string {
  const facts = bullets([`Spec: ${code(path)}`, digestLine(spec), `Review: ${REVIEWS[standing]}`]);
  return blocks(`# Plan: ${inline(spec.title)}`, `${facts}\n${DRAFT_STATUS}`);
}

export function criteriaSection({ criteria }: Spec): string {
  const entries = criteria.map(({ id, text }) => `[ ] ${inline(id)} ${inline(text)}`);
  return section('Acceptance Criteria', bullets(entries));
}

const list = (entries: string[]): string => bullets(entries.map(inline));
const part = (title: string, body: string): string => blocks(`### ${title}`, body || 'None.');

function deliberation({ principles, drivers, options }: Plan): string {
  const rows = options.map(({ name, pros, cons }) => [name, pros.join('; '), cons.join('; ')]);
  return blocks(
    part('Principles', list(principles)),
    part('Decision Drivers', list(drivers)),
    part('Options', table(['Option', 'Pros', 'Cons'], rows)),
  );
}

function decisionRecord(plan: Plan): string {
  return blocks(
    part('Decision', inline(plan.decision)),
    part('Drivers', list(plan.drivers)),
    part('Alternatives', list(plan.alternatives)),
    part('Why chosen', inline(plan.whyChosen)),
    part('Consequences', list(plan.consequences)),
    part('Follow-ups', list(plan.followUps)),
  );
}

function stepBlock(
  { title, detail, files, criteria }: Plan['steps'][number],
  index: number,
): string {
  const named = files.map(({ path, isNew }) => `${code(path)}${isNew ? ' (new)' : ''}`);
  const facts = [
    `Files: ${named.join(', ') || 'none'}`,
    `Serves: ${inline(criteria.join(', ')) || 'no criterion'}`,
  ];
  return blocks(`### Step ${index + 1}: ${inline(title)}`, inline(detail), bullets(facts));
}

/** The best draft so far. Undefined before the first. */
export function renderPlan(source: PlanSource, state: PlanState): string | undefined {
  const best = bestDraft(state);
  if (!best) return undefined;
  const { plan, objections } = best;
  const standing = standingOf(state);
  const risks = plan.risks.map(({ risk, mitigation }) => [risk, mitigation]);
  const clarified = state.clarifications.map((each) => clarificationLine(each, each.date));
  const inherited = source.spec.clarifications.map(({ text }) => inline(text));
  return `${blocks(
    planHead(source, standing),
    section('Requirements Summary', inline(plan.summary)),
    section('RALPLAN-DR', deliberation(plan)),
    section('ADR', decisionRecord(plan)),
    criteriaSection(source.spec),
    section('Implementation Steps', blocks(...plan.steps.map(stepBlock)), 'None.'),
    section('Risks and Mitigations', table(['Risk', 'Mitigation'], risks), 'None.'),
    section('Verification Steps', list(plan.verification), 'None.'),
    section(
      'Clarifications',
      bullets([
        ...inherited.filter(
          (line) => !state.clarifications.some(({ question }) => line.includes(inline(question))),
        ),
        ...clarified,
      ]),
      'None.',
    ),
    section('Unresolved Objections', standing === 'no-consensus' ? list(objections) : ''),
  )}\n`;
}
