import type { JSX } from 'preact';
import type { Context } from '../../src/interview/context';
import type { InterviewView } from '../../src/interview/view';
import type { ModelInUse } from '../../src/protocol';
import { LinkButton } from '../controls/button';
import { Icon } from '../controls/marks';
import { act, selectModel } from '../host/editor';
import { Notices } from '../parts/callout';
import { CitationLink } from '../parts/evidence';
import { count, percent } from '../parts/figures';
import { Fold } from '../parts/fold';
import { Points, Prose } from '../parts/prose';

const LONG_IDEA = 200;

const PROJECT_TYPES = {
  brownfield: { name: 'Brownfield', meaning: 'Changes existing code', other: 'greenfield' },
  greenfield: { name: 'Greenfield', meaning: 'Starts from nothing', other: 'brownfield' },
} as const;

function Idea({ view }: { view: InterviewView }): JSX.Element | null {
  const idea = view.idea.trim();
  if (idea.toLowerCase() === view.title.toLowerCase()) return null;
  const words = (
    <p class="idea">
      <Prose text={idea} />
    </p>
  );
  if (idea.length <= LONG_IDEA && !idea.includes('\n')) return words;
  return <Fold summary="The idea in full">{words}</Fold>;
}

function ProjectType({ context, fixed }: { context: Context; fixed: boolean }): JSX.Element {
  const { name, meaning, other } = PROJECT_TYPES[context.type];
  const flip = (): void => {
    act({ type: 'set-project-type', projectType: other });
  };
  return (
    <li>
      <Icon name="repo" />
      {fixed ? (
        name
      ) : (
        <LinkButton hint={`${meaning}. Switch to ${other}.`} onPress={flip}>
          {name}
        </LinkButton>
      )}
    </li>
  );
}

function Facts({ context: { facts, notes } }: { context: Context }): JSX.Element | null {
  const counts = [
    facts.length > 0 && count(facts.length, 'fact'),
    notes.length > 0 && count(notes.length, 'note'),
  ].filter(Boolean);
  if (counts.length === 0) return null;
  return (
    <Fold summary={`${counts.join(' and ')} from the workspace`}>
      <ul class="facts">
        {facts.map((fact, index) => (
          <li key={index}>
            <Prose text={fact.text} /> <CitationLink citation={fact} />
          </li>
        ))}
      </ul>
      <Points points={notes} />
    </Fold>
  );
}

export function Header({ view, model }: { view: InterviewView; model: ModelInUse }): JSX.Element {
  const { context, clarity, interviewer } = view;
  const builtin = interviewer.kind === 'builtin';
  const dismiss = (): void => {
    act({ type: 'dismiss-notices' });
  };
  return (
    <header class="header">
      <h1>
        <Prose text={view.title} />
      </h1>
      <Idea view={view} />
      <ul class="setup">
        {context && <ProjectType context={context} fixed={view.screen.at === 'done'} />}
        <li>
          <Icon name="target" />
          Threshold {percent(clarity.threshold)} ({clarity.thresholdSource})
        </li>
        <li>
          <Icon name={builtin ? 'checklist' : 'sparkle'} />
          <span>
            <LinkButton hint={`Change the interviewer. ${model.privacy}`} onPress={selectModel}>
              {builtin ? 'Built-in interviewer' : interviewer.name}
            </LinkButton>
            {builtin && ', no model is used'}
          </span>
        </li>
      </ul>
      {context && <Facts context={context} />}
      <Notices notices={view.notices} onDismiss={dismiss} />
    </header>
  );
}
