import { formatPercent } from '../../interview/clarity/ambiguity-score';
import {
  currentAmbiguity,
  getProjectType,
  isReadByModel,
  latestAssessment,
} from '../../interview/interview-selectors';
import type { AnswerMode, Interview } from '../../interview/interview-state';
import { getSpecStatus, specBlockers } from '../../interview/review/spec-status';
import { PASSED_VERDICTS } from '../../interview/review/spec-verdict';
import type { TracedLine } from '../../interview/review/trace-line';
import { type TracedSpec, traceSpec } from '../../interview/review/trace-spec';
import { delegationNote, getEndReason } from '../../interview/review/unsettled-items';
import { isQuick } from '../../interview/styles/quick/quick-facts';
import { stylePolicy } from '../../interview/styles/style-policies';
import {
  codeSpan,
  bulletList,
  escapeInline,
  joinBlocks,
  markdownSection,
} from '../markdown-builder';
import { parseMarkdownSpec } from '../parser/parse-markdown-spec';
import { formatSourceNote } from '../source-notes';
import { EMPTY_SECTION_TEXT, SPEC_HEADINGS, TITLE_PREFIX } from '../spec-headings';
import { oneLine } from '../../common/text-helpers';
import { getMission } from '../../interview/styles/autoresearch-items';
import { renderProblem, renderReferences, renderSupersedes } from './background-sections';
import { assumptionTable, decisionList, openQuestionLines } from './ledger-sections';
import { renderTranscript } from './render-transcript';
import { clarityTable, convergenceTable, entityTable } from './score-sections';
import { renderWithinSizeLimit, type Truncator } from './size-limit';
import { renderTechnicalContext } from './technical-context';

const LEGEND =
  'Each line below names the decisions it comes from. _Delegated_ and _assumed_ lines are defaults, and _proposed_ wording is the interviewer’s: the user said neither.';

const CHECKLIST_NOTE = `Verdict: **${PASSED_VERDICTS.checklist}.** The status and any scores only count the questions that were answered. Look for gaps and contradictions before building.`;

const RELAYED_NOTE = 'Relayed: an agent passed on answers or the confirmation from its chat.';

const ANSWERING_NOTES: Record<AnswerMode, string> = {
  user: '',
  delegated:
    'This interview was delegated. Lines marked _delegated_ were decided in the author’s place, and nobody reviewed them.',
  nobody:
    'No question was asked. What the idea and the workspace do not settle is under Open Questions.',
};

export function interviewIdLine({ id }: Interview): string {
  return `- Interview ID: ${id}\n`;
}

/** In the order in which they read the answers. A reader of the spec goes by the last. */
function interviewerLine({ assessments, interviewer }: Interview): string {
  const tags = assessments.length > 0 ? assessments.map(({ by }) => by) : [interviewer];
  const names = tags.map(({ name }) => escapeInline(name));
  const turns = names.filter((name, index) => !names.includes(name, index + 1)).join(', then ');
  return tags.every(({ kind }) => kind === 'builtin') ? `${turns} (no model was used)` : turns;
}

/** Lets a research spec be handed off from a clone. A command that one line would change is left out. */
function researchFacts(interview: Interview): string[] {
  const mission = getMission(interview);
  if (!mission || oneLine(mission.evaluator) !== mission.evaluator) return [];
  return [
    `Evaluator: ${codeSpan(mission.evaluator)}`,
    `Keep Policy: ${codeSpan(mission.keepPolicy)}`,
  ];
}

function renderMetadata(interview: Interview, generatedAt: string): string {
  const { rules, rounds } = interview;
  const holds = specBlockers(interview);
  const delegated = delegationNote(interview);
  const standard = {
    threshold: `Threshold: ${formatPercent(rules.ambiguityThreshold)} (${escapeInline(rules.thresholdSource)})`,
    'nothing-open': 'Threshold: none (the grill style passes when nothing is open)',
    facts: `Style: quick (${escapeInline(interview.quick?.mode ?? '')})`,
  }[stylePolicy(interview).gate];
  const facts = bulletList([
    `Rounds: ${rounds.length}`,
    ...(isQuick(interview)
      ? []
      : [`Final Ambiguity Score: ${formatPercent(currentAmbiguity(interview))}`]),
    `Type: ${getProjectType(interview)}`,
    `Generated: ${generatedAt}`,
    standard,
    `Status: ${getSpecStatus(interview)}`,
    `Ending: ${getEndReason(interview)}`,
    `Interviewer: ${interviewerLine(interview)}`,
    ...researchFacts(interview),
    ...(interview.isRelayed ? [RELAYED_NOTE] : []),
    ...(holds.length === 0 && !isReadByModel(interview) ? [CHECKLIST_NOTE] : []),
  ]);
  return joinBlocks(
    interviewIdLine(interview) + facts,
    holds.length > 0 ? `**Risk: this spec did not pass.** ${escapeInline(holds.join(' '))}` : '',

    ANSWERING_NOTES[interview.answering],
    delegated ?? '',
    isQuick(interview) ? '' : LEGEND,
  );
}

/** An interview that release 0.1.0 reopened has the file's clarifications in its base, where they must stay. */
function earlierClarifications({ spec, source }: Interview): string {
  const lines = spec && !source ? parseMarkdownSpec(spec.text).clarifications : [];
  return bulletList(lines.map(({ text }) => escapeInline(text)));
}

function body(interview: Interview, traced: TracedSpec, cut: Truncator): string {
  const { goal, constraints, nonGoals, criteria } = traced;
  const tracedEntry = (line: TracedLine): string =>
    `${escapeInline(cut(line.text))} _(${formatSourceNote(line)})_`;
  const checklist = criteria.map((line, index) => `[ ] AC${index + 1} ${tracedEntry(line)}`);
  const nothing = isQuick(interview) ? '' : EMPTY_SECTION_TEXT;
  return joinBlocks(
    markdownSection(SPEC_HEADINGS.clarity, isQuick(interview) ? '' : clarityTable(interview)),
    markdownSection(SPEC_HEADINGS.goal, interview.source ? '' : escapeInline(goal)),
    markdownSection(SPEC_HEADINGS.problem, cut(renderProblem(interview))),
    markdownSection(SPEC_HEADINGS.references, renderReferences(interview)),
    markdownSection(SPEC_HEADINGS.constraints, bulletList(constraints.map(tracedEntry)), nothing),
    markdownSection(SPEC_HEADINGS.nonGoals, bulletList(nonGoals.map(tracedEntry)), nothing),
    markdownSection(SPEC_HEADINGS.criteria, bulletList(checklist), nothing),
    markdownSection(SPEC_HEADINGS.decisions, decisionList(interview), nothing),
    markdownSection(SPEC_HEADINGS.supersedes, renderSupersedes(interview)),
    markdownSection(SPEC_HEADINGS.openQuestions, bulletList(openQuestionLines(interview))),
    markdownSection(SPEC_HEADINGS.clarifications, earlierClarifications(interview)),
    markdownSection(SPEC_HEADINGS.assumptions, assumptionTable(interview), nothing),
    markdownSection(SPEC_HEADINGS.context, renderTechnicalContext(interview), nothing),
    markdownSection(
      SPEC_HEADINGS.ontology,
      entityTable(latestAssessment(interview)?.ontology.entities ?? []),
      nothing,
    ),
    markdownSection(SPEC_HEADINGS.convergence, convergenceTable(interview), nothing),
    markdownSection(SPEC_HEADINGS.transcript, renderTranscript(interview, cut)),
  );
}

export function renderSpec(interview: Interview, generatedAt: string): string {
  const traced = traceSpec(interview);
  const head = joinBlocks(
    `# ${TITLE_PREFIX} ${escapeInline(interview.title)}`,
    markdownSection(SPEC_HEADINGS.metadata, renderMetadata(interview, generatedAt)),
  );
  return renderWithinSizeLimit((cut) => `${joinBlocks(head, body(interview, traced, cut))}\n`);
}
