import type { JSX } from 'preact';
import type { RunProgress } from '../../src/runs/progress';
import { Button } from '../controls/button';
import { Icon } from '../controls/marks';
import { post } from '../host/editor';
import { Headline } from '../panel/stage';
import { Prose } from '../parts/prose';
import type { KindParts } from '../procedure/kind-parts';
import { Progress, ReframingSteps } from './progress';
import { opening } from './section';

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

function statusOf({
  activity,
  outcome,
  iteration,
  maxIterations,
  generations,
}: RunProgress): string {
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

function following(command: 'run' | 'unstuck'): () => void {
  return () => {
    post({ type: 'follow-run', with: command });
  };
}

function NextSteps({ activity, outcome, report, generations, subject }: RunProgress): JSX.Element {
  const hasFailed = outcome?.passed === false;
  const latest = generations.at(-1)?.path;
  const mayRun = subject !== null && (hasFailed || activity === 'unstuck' || report === null);
  return (
    <div class="actions">
      {latest && (
        <Button look="primary" onPress={opening(latest)}>
          Open the last generation
        </Button>
      )}
      {report !== null && (
        <Button look={latest ? 'secondary' : 'primary'} onPress={opening(report)}>
          Open the report
        </Button>
      )}
      {mayRun && <Button onPress={following('run')}>{ACTIVITIES[activity].runLabel}</Button>}
      {hasFailed && activity === 'run' && (
        <Button onPress={following('unstuck')}>Get unstuck…</Button>
      )}
      {activity === 'unstuck' && <Button onPress={following('unstuck')}>Another view…</Button>}
    </div>
  );
}

function Ending(detail: RunProgress): JSX.Element {
  const { activity, outcome, reframing } = detail;
  const { icon, passed, failed } = ACTIVITIES[activity];
  const isReframing = activity === 'unstuck';
  return (
    <section class="screen card">
      <Headline>
        <Icon name={isReframing ? icon : outcome?.passed ? 'pass' : 'error'} />
        {outcome?.passed ? passed : failed}
      </Headline>
      {isReframing && reframing && <ReframingSteps {...reframing} />}
      {outcome?.cause && (
        <p>
          <Prose text={outcome.cause} />
        </p>
      )}
      <NextSteps {...detail} />
    </section>
  );
}

export function runParts(detail: RunProgress): KindParts {
  const { name, icon } = ACTIVITIES[detail.activity];
  return {
    name,
    icon,
    spec: detail.subject,
    status: statusOf(detail),
    asking: 'The agent needs a decision',
    stopLabel: 'Stop',
    stopped: {
      title: `The ${name.toLowerCase()} is stopped`,
      text: 'The work so far is kept, and nothing runs until you resume.',
    },
    progress: <Progress {...detail} />,
    ending: () => <Ending {...detail} />,
  };
}
