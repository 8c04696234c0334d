import type { JSX } from 'preact';
import type { Generation, Reframing, RunProgress } from '../../src/runs/run-progress';
import { LinkButton } from '../controls/button';
import { Icon } from '../controls/indicators';
import { formatPercentage } from '../components/format-numbers';
import { Collapsible } from '../components/collapsible';
import { CodeBlock } from '../components/code-block';
import { BulletList, InlineText } from '../components/inline-text';
import { EvaluationFindings } from './evaluation-findings';
import { openResultHandler, RunSection } from './run-section';

function Scores({ history, evaluation }: RunProgress): JSX.Element {
  const scope = evaluation?.hasModel === false ? ' of the commands' : '';
  return (
    <ol class="iterations" aria-label="Score by iteration">
      {history.map(({ iteration, passed, score }) => (
        <li key={iteration}>
          <Icon name={passed ? 'pass' : 'error'} />
          <span class="muted">Iteration {iteration} ·</span>{' '}
          <strong>{formatPercentage(score)}</strong>
          {scope && <span class="muted">{scope}</span>}
          <span class="unseen">{passed ? 'passed' : 'failed'}</span>
        </li>
      ))}
    </ol>
  );
}

export function ReframingSteps({ text, steps, changesSpec }: Reframing): JSX.Element {
  return (
    <>
      <p>
        <InlineText text={text} />
      </p>
      <ol class="steps">
        {steps.map((step, index) => (
          <li key={index}>
            <InlineText text={step} />
          </li>
        ))}
      </ol>
      {changesSpec && <p class="muted">This cuts scope or goes against the spec.</p>}
    </>
  );
}

function GenerationFold({
  number,
  path,
  similarity,
  wonder,
  diff,
  isLast,
}: Generation & { isLast: boolean }): JSX.Element {
  const summary = (
    <span>
      <strong>Generation {number}</strong>{' '}
      <span class="muted">· entities {formatPercentage(similarity)} similar</span>
    </span>
  );
  return (
    <Collapsible key={isLast} summary={summary} open={isLast}>
      {wonder.length > 0 && <p class="muted">Still unknown:</p>}
      <BulletList points={wonder} />
      {diff.trim() === '' ? (
        <p class="muted">Nothing changed.</p>
      ) : (
        <CodeBlock label={`Changes in generation ${number}`} text={diff} />
      )}
      <p>
        <LinkButton
          hint={path}
          onPress={openResultHandler(path)}
        >{`Open generation ${number}`}</LinkButton>
      </p>
    </Collapsible>
  );
}

function Results({ history, evaluation, report }: RunProgress): JSX.Element | null {
  if (!evaluation) return null;
  const last = history.at(-1);
  const title = last
    ? `After iteration ${last.iteration}`
    : evaluation.hasModel
      ? `Score ${formatPercentage(evaluation.score)}`
      : 'Commands only';
  const aside = report !== null && (
    <LinkButton hint={report} onPress={openResultHandler(report)}>
      Report
    </LinkButton>
  );
  return (
    <RunSection title={title} aside={aside}>
      <EvaluationFindings {...evaluation} />
    </RunSection>
  );
}

export function RunDetails(detail: RunProgress): JSX.Element {
  const { activity, history, reframing, generations, doings, outcome } = detail;
  return (
    <>
      {generations.length > 0 && (
        <RunSection title="Generations">
          {generations.map((each) => (
            <GenerationFold key={each.path} {...each} isLast={each === generations.at(-1)} />
          ))}
        </RunSection>
      )}
      {history.length > 0 && <Scores {...detail} />}
      <Results {...detail} />
      {reframing && activity !== 'unstuck' && (
        <RunSection title={`Stuck: the ${reframing.persona}’s view`}>
          <ReframingSteps {...reframing} />
        </RunSection>
      )}
      {doings.length > 0 && !outcome && (
        <RunSection title="The agent’s latest steps">
          <ol class="doings">
            {doings.map((doing, index) => (
              <li key={index} title={doing}>
                <InlineText text={doing} />
              </li>
            ))}
          </ol>
        </RunSection>
      )}
    </>
  );
}
