import { formatLocation } from '../interview/question-schema';
import { formatPercent } from '../interview/clarity/ambiguity-score';
import { areCriteriaJudged, type Evaluation } from '../runs/evaluation-result';
import type { Generation, Reframing, RunProgress } from '../runs/run-progress';
import type { TerminalConsole } from './terminal-console';
import { printList } from './print-interview';

function printEvaluation(console: TerminalConsole, evaluation: Evaluation): void {
  const { checks, criteria, flags, drift, score, passed } = evaluation;
  const unchecked = areCriteriaJudged(evaluation) ? '' : '; criteria not checked';
  for (const { command, state } of checks) console.say(`  ${state.padEnd(12)}${command}`);
  for (const { id, verdict, reason, citations } of criteria.filter(
    (each) => each.verdict !== 'not-judged',
  )) {
    console.say(
      `  ${verdict.padEnd(12)}${id} ${reason} ${citations.map(formatLocation).join(' ')}`,
    );
  }
  printList(console, 'Flags', flags);
  console.say(
    `Score ${formatPercent(score)}${drift ? `, drift ${drift.total}` : ''}${unchecked}`,
    passed ? 'green' : 'yellow',
  );
}

function printReframing(console: TerminalConsole, { persona, text, steps }: Reframing): void {
  console.say(`The ${persona}: ${text}`, 'cyan');
  printList(console, 'Next steps', steps);
}

function printGeneration(
  console: TerminalConsole,
  { number, path, similarity, wonder, diff }: Generation,
): void {
  console.say(`Generation ${number}, similarity ${similarity}: ${path}`, 'cyan');
  printList(console, 'Still unknown', wonder);
  console.say(diff, 'dim');
}

/** Prints each part of a run's progress once, when it is new. */
export function createRunReporter(console: TerminalConsole): (progress: RunProgress) => void {
  const printed = new WeakSet<object>();
  let iteration = 0;
  let doings: string[] = [];
  function once<T extends object>(
    type: string,
    part: T | null,
    print: (console: TerminalConsole, part: T) => void,
  ): void {
    if (!part || printed.has(part)) return;
    printed.add(part);
    if (console.isJson) console.json({ type, ...part });
    else print(console, part);
  }
  return (progress) => {
    // The newest line may still be streaming. Print it once another line or the evaluation follows.
    const isEvaluated = progress.evaluation !== null && !printed.has(progress.evaluation);
    const settled = isEvaluated ? progress.doings : progress.doings.slice(0, -1);
    for (const text of settled.filter((each) => !doings.includes(each))) {
      if (console.isJson) console.json({ type: 'activity', text });
      else console.say(`  ${text}`, 'dim');
    }
    doings = progress.doings.filter((each) => settled.includes(each) || doings.includes(each));
    once('evaluation', progress.evaluation, printEvaluation);
    for (const generation of progress.generations) once('generation', generation, printGeneration);
    if (progress.iteration !== iteration) {
      ({ iteration } = progress);
      if (console.isJson) console.json({ type: 'iteration', iteration });
      else console.say(`Iteration ${iteration} of ${progress.maxIterations}`, 'cyan');
    }
    once('reframing', progress.reframing, printReframing);
  };
}
