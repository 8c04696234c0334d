import type { JSX } from 'preact';
import type { Generation, Reframing, RunProgress } from '../../src/runs/progress';
import { LinkButton } from '../controls/button';
import { Icon } from '../controls/marks';
import { percent } from '../parts/figures';
import { Fold } from '../parts/fold';
import { Listing } from '../parts/listing';
import { Points, Prose } from '../parts/prose';
import { Findings } from './findings';
import { opening, Section } from './section';

function Scores({ history }: Pick<RunProgress, 'history'>): JSX.Element {
  return (
    <ol class="iterations" aria-label="Score by iteration">
      {history.map(({ iteration, passed, score }) => (
        <li key={iteration}>
          <Icon name={passed ? 'pass' : 'error'} />
          <span class="muted">Iteration {iteration} ·</span> <strong>{percent(score)}</strong>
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
        <Prose text={text} />
      </p>
      <ol class="steps">
        {steps.map((step, index) => (
          <li key={index}>
            <Prose text={step} />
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
      <span class="muted">· entities {percent(similarity)} similar</span>
    </span>
  );
  return (
    <Fold key={isLast} summary={summary} open={isLast}>
      {wonder.length > 0 && <p class="muted">Still unknown:</p>}
      <Points points={wonder} />
      {diff.trim() === '' ? (
        <p class="muted">Nothing changed.</p>
      ) : (
        <Listing label={`Changes in generation ${number}`} text={diff} />
      )}
      <p>
        <LinkButton hint={path} onPress={opening(path)}>{`Open generation ${number}`}</LinkButton>
      </p>
    </Fold>
  );
}

function Results({ history, evaluation, report }: RunProgress): JSX.Element | null {
  if (!evaluation) return null;
  const last = history.at(-1);
  const title = last ? `After iteration ${last.iteration}` : `Score ${percent(evaluation.score)}`;
  const aside = report !== null && (
    <LinkButton hint={report} onPress={opening(report)}>
      Report
    </LinkButton>
  );
  return (
    <Section title={title} aside={aside}>
      <Findings {...evaluation} />
    </Section>
  );
}

export function Progress(detail: RunProgress): JSX.Element {
  const { activity, history, reframing, generations, doings, outcome } = detail;
  return (
    <>
      {generations.length > 0 && (
        <Section title="Generations">
          {generations.map((each) => (
            <GenerationFold key={each.path} {...each} isLast={each === generations.at(-1)} />
          ))}
        </Section>
      )}
      {history.length > 0 && <Scores history={history} />}
      <Results {...detail} />
      {reframing && activity !== 'unstuck' && (
        <Section title={`Stuck: the ${reframing.persona}’s view`}>
          <ReframingSteps {...reframing} />
        </Section>
      )}
      {doings.length > 0 && !outcome && (
        <Section title="The agent’s latest steps">
          <ol class="doings">
            {doings.map((doing, index) => (
              <li key={index} title={doing}>
                <Prose text={doing} />
              </li>
            ))}
          </ol>
        </Section>
      )}
    </>
  );
}
