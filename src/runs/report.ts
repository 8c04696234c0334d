import { locationOf } from '../interview/question';
import { percent } from '../interview/clarity/scoring';
import { clip } from '../interview/words';
import { blocks, bullets, code, inline, section, verbatim } from '../specs/markdown';
import { ACCEPTABLE_DRIFT, type Check, type Evaluation, type Verdict } from './evaluation';

function checkBlock({ command, state, output }: Check): string {
  const isBroken = state === 'failed' || state === 'timed-out';
  return blocks(
    `${code(command)}: ${state.replace('-', ' ')}`,
    isBroken && output !== '' ? verbatim('Output', output) : '',
  );
}

function verdictBlock({ id, text, verdict, reason, citations }: Verdict): string {
  const cited = citations.map(
    (each) => `${code(locationOf(each))}: ${code(clip(each.quote, 120))}`,
  );
  return blocks(
    `### ${inline(id)}: ${verdict.replace('-', ' ')}`,
    inline(text),
    `**Why:** ${inline(reason)}`,
    bullets(cited),
  );
}

function driftLine({ drift }: Evaluation): string {
  if (!drift) return 'Drift: not judged';
  const parts = `goal ${drift.goal}, constraints ${drift.constraints}, ontology ${drift.ontology}`;
  return `Drift: ${drift.total} (${parts}); acceptable up to ${ACCEPTABLE_DRIFT}`;
}

export function renderReport(
  subject: { title: string; path: string },
  evaluation: Evaluation,
  at: string,
): string {
  const { checks, criteria, flags, changedFiles, hasModel, judgements } = evaluation;
  const facts = bullets([
    `Spec: ${code(subject.path)}`,
    `Evaluated: ${at}`,
    `Verdict: ${evaluation.passed ? 'PASSED' : 'FAILED'}`,
    `Score: ${percent(evaluation.score)}`,
    driftLine(evaluation),
    `Judgements: ${judgements}`,
  ]);
  return `${blocks(
    `# Evaluation: ${inline(subject.title)}`,
    facts,
    hasModel
      ? ''
      : 'No model was used. The commands alone decided, and the criteria were not judged.',
    section('Flags', bullets(flags.map(inline))),
    section('Commands', blocks(...checks.map(checkBlock)), 'None was run.'),
    section('Criteria', blocks(...criteria.map(verdictBlock))),
    section('Changed Files', bullets(changedFiles.map(code)), 'None are known.'),
  )}\n`;
}
