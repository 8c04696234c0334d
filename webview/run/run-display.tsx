import type { JSX } from 'preact';
import { areCriteriaJudged, UNJUDGED_PASS } from '../../src/protocol';
import type { RunProgress } from '../../src/runs/run-progress';
import { Button } from '../controls/button';
import { Icon } from '../controls/indicators';
import { postToHost } from '../host/post-message';
import { Headline } from '../panel/screen-container';
import { InlineText } from '../components/inline-text';
import type { ProcedureDisplay } from '../procedure/display-types';
import { RunDetails, ReframingSteps } from './run-details';
import { openResultHandler } from './run-section';

const ACTIVITIES = {
  run: {
    name: 'Run',
    runLabel: 'Run again…',
    icon: 'play-circle',
    passed: 'The work passes',
    failed: 'The work does not pass',
  },
  evaluate: {
    name: 'Evaluation',
    runLabel: 'Run until it passes…',
    icon: 'verified',
    passed: 'The work passes',
    failed: 'The work does not pass',
  },
  evolve: {
    name: 'Evolution',
    runLabel: 'Run until it passes…',
    icon: 'versions',
    passed: 'The spec has settled',
    failed: 'The evolution fell short',
  },
  unstuck: {
    name: 'Reframing',
    runLabel: 'Run with this view…',
    icon: 'lightbulb',
    passed: 'Another way to see it',
    failed: 'No other way was found',
  },
};

function isUnjudgedPass({ activity, outcome, evaluation }: RunProgress): boolean {
  const isVerdict = activity === 'run' || activity === 'evaluate';
  return isVerdict && outcome?.passed === true && !areCriteriaJudged(evaluation);
}

function runStatusText(detail: RunProgress): string {
  const { activity, outcome, iteration, maxIterations, generations } = detail;
  if (isUnjudgedPass(detail)) return 'criteria not checked';
  if (outcome && activity === 'unstuck') return 'nothing was changed';
  if (outcome)
    return outcome.passed ? (activity === 'evolve' ? 'converged' : 'passed') : 'not passed';
  const counts = [
    ...(activity === 'evolve' && generations.length > 0
      ? [`generation ${generations.length}`]
      : []),
    ...(iteration > 0 ? [`iteration ${iteration} of ${maxIterations}`] : []),
  ];
  return counts.join(' · ');
}

function followUpHandler(command: 'run' | 'unstuck'): () => void {
  return () => {
    postToHost({ type: 'follow-run', with: command });
  };
}

function RunResultButtons({
  activity,
  outcome,
  report,
  generations,
  subject,
}: RunProgress): JSX.Element {
  const hasFailed = outcome?.passed === false;
  const latest = generations.at(-1)?.path;
  const mayRun = subject !== null && (hasFailed || activity === 'unstuck' || report === null);
  return (
    <div class="actions">
      {latest && (
        <Button look="primary" onPress={openResultHandler(latest)}>
          Open the last generation
        </Button>
      )}
      {report !== null && (
        <Button look={latest ? 'secondary' : 'primary'} onPress={openResultHandler(report)}>
          Open the report
        </Button>
      )}
      {mayRun && <Button onPress={followUpHandler('run')}>{ACTIVITIES[activity].runLabel}</Button>}
      {hasFailed && activity === 'run' && (
        <Button onPress={followUpHandler('unstuck')}>Get unstuck…</Button>
      )}
      {activity === 'unstuck' && (
        <Button onPress={followUpHandler('unstuck')}>Another view…</Button>
      )}
    </div>
  );
}

function RunResult(detail: RunProgress): JSX.Element {
  const { activity, outcome, reframing } = detail;
  const { icon, passed, failed } = ACTIVITIES[activity];
  const isReframing = activity === 'unstuck';
  const [mark, headline] = isUnjudgedPass(detail)
    ? ['info', UNJUDGED_PASS]
    : outcome?.passed
      ? ['pass', passed]
      : ['error', failed];
  return (
    <section class="screen card">
      <Headline>
        <Icon name={isReframing ? icon : mark} />
        {headline}
      </Headline>
      {isReframing && reframing && <ReframingSteps {...reframing} />}
      {outcome?.cause && (
        <p>
          <InlineText text={outcome.cause} />
        </p>
      )}
      <RunResultButtons {...detail} />
    </section>
  );
}

export function runDisplay(detail: RunProgress): ProcedureDisplay {
  const { name, icon } = ACTIVITIES[detail.activity];
  return {
    name,
    icon,
    spec: detail.subject,
    status: runStatusText(detail),
    asking: 'The agent needs a decision',
    stopLabel: 'Stop',
    stopped: {
      title: `The ${name.toLowerCase()} is stopped`,
      text: 'The work so far is kept, and nothing runs until you resume.',
    },
    progress: <RunDetails {...detail} />,
    ending: () => <RunResult {...detail} />,
  };
}
