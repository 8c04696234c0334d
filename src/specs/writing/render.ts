import { percent } from '../../interview/clarity/scoring';
import type { TracedLine } from '../../interview/ending/drafted-lines';
import { delegationNote, endingOf } from '../../interview/ending/outcome';
import { traceSpec, type TracedSpec } from '../../interview/ending/trace';
import { specHolds, specStatusOf } from '../../interview/ending/verdict';
import type { Answering, Interview } from '../../interview/interview';
import { currentAmbiguity, latestAssessment, projectTypeOf } from '../../interview/progress';
import { isQuick } from '../../interview/styles/quick/facts';
import { stylePolicy } from '../../interview/styles/style-policies';
import { HEADINGS, NOTHING, TITLE_PREFIX } from '../headings';
import { blocks, bullets, inline, section } from '../markdown';
import { readSpec } from '../reading/parse';
import { sourceNote } from '../sources';
import { withinSizeLimit, type Cut } from './fitting';
import { assumptionTable, decisionList, openQuestionList } from './ledger-sections';
import { clarityTable, convergenceTable, entityTable } from './score-sections';
import { technicalContext } from './technical-context';
import { transcript } from './transcript';

const LEGEND =
  'Each line below names the decisions it comes from. _Delegated_ and _assumed_ lines are defaults, and _proposed_ wording is the interviewer’s: the user said neither.';

const ANSWERING_NOTES: Record<Answering, string> = {
  user: '',
  delegated:
    'This interview was delegated. Lines marked _delegated_ were decided in the author’s place, and nobody reviewed them.',
  nobody:
    'No question was asked. What the idea and the workspace do not settle is under Open Questions.',
};

export function idLine({ id }: Interview): string {
  return `- Interview ID: ${id}\n`;
}

function interviewerLine({ assessments, interviewer }: Interview): string {
  const tags = [...assessments.map(({ by }) => by), interviewer];
  const names = [...new Set(tags.map(({ name }) => inline(name)))].join(', then ');
  return tags.every(({ kind }) => kind === 'builtin') ? `${names} (no model was used)` : names;
}

function metadata(interview: Interview, generatedAt: string): string {
  const { rules, rounds } = interview;
  const holds = specHolds(interview);
  const delegated = delegationNote(interview);
  const standard = {
    threshold: `Threshold: ${percent(rules.ambiguityThreshold)} (${inline(rules.thresholdSource)})`,
    'nothing-open': 'Threshold: none (the grill style passes when nothing is open)',
    facts: `Style: quick (${inline(interview.quick?.mode ?? '')})`,
  }[stylePolicy(interview).gate];
  const facts = bullets([
    `Rounds: ${rounds.length}`,
    ...(isQuick(interview)
      ? []
      : [`Final Ambiguity Score: ${percent(currentAmbiguity(interview))}`]),
    `Type: ${projectTypeOf(interview)}`,
    `Generated: ${generatedAt}`,
    standard,
    `Status: ${specStatusOf(interview)}`,
    `Ending: ${endingOf(interview)}`,
    `Interviewer: ${interviewerLine(interview)}`,
  ]);
  return blocks(
    idLine(interview) + facts,
    holds.length > 0 ? `**Risk: this spec did not pass.** ${inline(holds.join(' '))}` : '',
    ANSWERING_NOTES[interview.answering],
    delegated ?? '',
    isQuick(interview) ? '' : LEGEND,
  );
}

/** What planning or a run added to the spec that this one replaces. */
function earlierClarifications({ spec }: Interview): string {
  const lines = spec ? readSpec(spec.text).spec.clarifications : [];
  return bullets(lines.map(({ text }) => inline(text)));
}

function body(interview: Interview, traced: TracedSpec, cut: Cut): string {
  const { goal, constraints, nonGoals, criteria } = traced;
  const tracedEntry = (line: TracedLine): string =>
    `${inline(cut(line.text))} _(${sourceNote(line)})_`;
  const checklist = criteria.map((line, index) => `[ ] AC${index + 1} ${tracedEntry(line)}`);
  const nothing = isQuick(interview) ? '' : NOTHING;
  return blocks(
    section(HEADINGS.clarity, isQuick(interview) ? '' : clarityTable(interview)),
    section(HEADINGS.goal, inline(goal)),
    section(HEADINGS.constraints, bullets(constraints.map(tracedEntry)), nothing),
    section(HEADINGS.nonGoals, bullets(nonGoals.map(tracedEntry)), nothing),
    section(HEADINGS.criteria, bullets(checklist), nothing),
    section(HEADINGS.decisions, decisionList(interview), nothing),
    section(HEADINGS.openQuestions, openQuestionList(interview)),
    section(HEADINGS.clarifications, earlierClarifications(interview)),
    section(HEADINGS.assumptions, assumptionTable(interview), nothing),
    section(HEADINGS.context, technicalContext(interview), nothing),
    section(
      HEADINGS.ontology,
      entityTable(latestAssessment(interview)?.ontology.entities ?? []),
      nothing,
    ),
    section(HEADINGS.convergence, convergenceTable(interview), nothing),
    section(HEADINGS.transcript, transcript(interview, cut)),
  );
}

export function renderSpec(interview: Interview, generatedAt: string): string {
  const traced = traceSpec(interview);
  const head = blocks(
    `# ${TITLE_PREFIX} ${inline(interview.title)}`,
    section(HEADINGS.metadata, metadata(interview, generatedAt)),
  );
  return withinSizeLimit((cut) => `${blocks(head, body(interview, traced, cut))}\n`);
}
