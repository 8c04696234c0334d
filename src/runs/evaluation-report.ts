import { formatLocation } from '../interview/question-schema';
import { formatPercent } from '../interview/clarity/ambiguity-score';
import { truncate } from '../common/text-helpers';
import {
  joinBlocks,
  bulletList,
  codeSpan,
  escapeInline,
  markdownSection,
  verbatimBlock,
} from '../specs/markdown-builder';
import {
  ACCEPTABLE_DRIFT,
  areCriteriaJudged,
  UNJUDGED_PASS,
  type CommandResult,
  type Evaluation,
  type CriterionVerdict,
} from './evaluation-result';

function checkBlock({ command, state, output }: CommandResult): string {
  const isBroken = state === 'failed' || state === 'timed-out';
  return joinBlocks(
    `${codeSpan(command)}: ${state.replace('-', ' ')}`,
    isBroken && output !== '' ? verbatimBlock('Output', output) : '',
  );
}

function verdictBlock({ id, text, verdict, reason, citations }: CriterionVerdict): string {
  const cited = citations.map(
    (each) => `${codeSpan(formatLocation(each))}: ${codeSpan(truncate(each.quote, 120))}`,
  );
  return joinBlocks(
    `### ${escapeInline(id)}: ${verdict.replace('-', ' ')}`,
    escapeInline(text),
    `**Why:** ${escapeInline(reason)}`,
    bulletList(cited),
  );
}

function recheckBlocks({ recheck }: Evaluation): string {
  if (!recheck) return '';
  return joinBlocks(
    verbatimBlock('Changes to the checks', recheck.diff),
    recheck.output === '' ? '' : verbatimBlock('Output with the original checks', recheck.output),
  );
}

function driftLine({ drift }: Evaluation): string {
  if (!drift) return 'Drift: not judged';
  const parts = `goal ${drift.goal}, constraints ${drift.constraints}, ontology ${drift.ontology}`;
  return `Drift: ${drift.total} (${parts}); acceptable up to ${ACCEPTABLE_DRIFT}`;
}

export function renderEvaluationReport(
  subject: { title: string; path: string },
  evaluation: Evaluation,
  at: string,
): string {
  const { checks, criteria, flags, notes, unseen, changedFiles, hasModel, judgements } = evaluation;
  const isJudged = areCriteriaJudged(evaluation);
  const facts = bulletList([
    `Spec: ${codeSpan(subject.path)}`,
    `Evaluated: ${at}`,
    `Verdict: ${evaluation.passed ? 'PASSED' : 'FAILED'}${evaluation.passed && !isJudged ? ` (${UNJUDGED_PASS})` : ''}`,
    `Score: ${formatPercent(evaluation.score)}${hasModel ? '' : ' of the commands'}`,
    driftLine(evaluation),
    `Judgements: ${judgements}`,
  ]);
  return `${joinBlocks(
    `# Evaluation: ${escapeInline(subject.title)}`,
    facts,
    hasModel
      ? ''
      : 'No model was used. The commands alone decided, and the criteria were not checked.',
    ...notes.map(escapeInline),
    markdownSection(
      evaluation.passed ? 'Flags That You Accepted' : 'Flags',
      joinBlocks(bulletList(flags.map(escapeInline)), recheckBlocks(evaluation)),
    ),
    markdownSection('Commands', joinBlocks(...checks.map(checkBlock)), 'None was run.'),
    markdownSection('Criteria', joinBlocks(...criteria.map(verdictBlock))),
    markdownSection('Not Seen by the Judge', bulletList(unseen.map(codeSpan))),
    markdownSection('Changed Files', bulletList(changedFiles.map(codeSpan)), 'None are known.'),
  )}\n`;
}
