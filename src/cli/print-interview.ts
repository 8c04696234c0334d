import { formatLocation } from '../interview/question-schema';
import { formatPercent } from '../interview/clarity/ambiguity-score';
import { stylePolicy } from '../interview/styles/style-policies';
import type { InterviewView, QuestionView, ScoreReport } from '../interview/view-schema';
import type { InterviewSummaries } from '../workflows/interviews/open-interview';
import type { TerminalConsole } from './terminal-console';

const BAR_WIDTH = 10;

export function printInterviewHeader(console: TerminalConsole, view: InterviewView): void {
  const { context, clarity, interviewer } = view;
  const who =
    interviewer.kind === 'builtin'
      ? `${interviewer.name}: a checklist, no model`
      : interviewer.name;
  const gate =
    stylePolicy(view).gate === 'threshold'
      ? `threshold ${formatPercent(clarity.threshold)} (${clarity.thresholdSource})`
      : 'grill: until nothing is open';
  console.say(view.title, 'bold');
  const details = view.quick
    ? ['quick: /mode NAME changes the mode, /deep the style']
    : [context?.type, gate];
  console.say([...details, who].filter(Boolean).join(' · '), 'dim');
  for (const note of context?.notes ?? []) console.say(note, 'dim');
}

export function printScoreReport(console: TerminalConsole, { rows, ontology }: ScoreReport): void {
  console.say();
  for (const { name, score, weight, weighted, gap } of rows) {
    const bar = '█'.repeat(Math.round(score * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
    const figures = `${score.toFixed(2)} × ${weight.toFixed(2)} = ${weighted.toFixed(2)}`;
    console.say(`  ${name.padEnd(17)}${bar} ${figures}  ${gap}`.trimEnd(), 'dim');
  }
  console.say(`  ${ontology}`, 'dim');
}

export function printQuestion(console: TerminalConsole, question: QuestionView): void {
  console.say(question.text, 'bold');
  if (question.why !== '') console.say(question.why, 'dim');
  for (const cited of question.citations)
    console.say(`  ${formatLocation(cited)}  ${cited.quote}`, 'dim');
  for (const [index, { label, consequence }] of question.options.entries()) {
    console.say(
      `  ${index + 1}. ${label}${label === question.recommended ? '  (recommended)' : ''}`,
    );
    if (consequence !== '') console.say(`     ${consequence}`, 'dim');
  }
  if (question.options.length === 0 && question.recommended !== null) {
    console.say(`  Recommended: ${question.recommended}`);
  }
}

export function printInterviewList(
  console: TerminalConsole,
  { interviews, problems }: InterviewSummaries,
): void {
  for (const problem of problems) console.warn(problem);
  if (interviews.length === 0 && !console.isJson) console.say('There is no interview here.');
  for (const { id, title, state, detail, spec, isSpecMissing } of interviews) {
    if (console.isJson) {
      console.json({ id, title, state, detail, spec, specMissing: isSpecMissing });
      continue;
    }
    console.say(`${id}  ${title} · ${detail}`);
    if (spec !== null && isSpecMissing && state === 'finished')
      console.say(`  To write ${spec} again: deep-interview resume ${id} --write-again`, 'dim');
  }
}

export function printList(
  console: TerminalConsole,
  title: string,
  entries: readonly string[],
): void {
  if (entries.length === 0) return;
  console.say(title, 'bold');
  for (const entry of entries) console.say(`  ${entry}`);
}
