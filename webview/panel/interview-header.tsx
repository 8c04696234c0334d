import type { JSX } from 'preact';
import type { WorkspaceContext } from '../../src/interview/workspace-context';
import type { InterviewView } from '../../src/interview/view-schema';
import { stylePolicy, type ModelInUse } from '../../src/protocol';
import { LinkButton } from '../controls/button';
import { Icon } from '../controls/indicators';
import { postAction, postSelectModel, postShowSent } from '../host/post-message';
import { Notices } from '../components/callout';
import { formatPercentage } from '../components/format-numbers';
import { Collapsible } from '../components/collapsible';
import { InlineText } from '../components/inline-text';
import { WorkspaceFacts } from './workspace-facts';

const LONG_IDEA = 200;

const PROJECT_TYPES = {
  brownfield: { name: 'Brownfield', meaning: 'Changes existing code', other: 'greenfield' },
  greenfield: { name: 'Greenfield', meaning: 'Starts from nothing', other: 'brownfield' },
} as const;

/** True also of a title that is the idea clipped. */
function repeats(title: string, idea: string): boolean {
  const plain = (text: string): string => text.toLowerCase().replace(/\s+/g, ' ');
  if (title.endsWith('…')) return plain(idea).startsWith(plain(title.slice(0, -1)));
  return plain(idea).replace(/\.$/, '') === plain(title).replace(/\.$/, '');
}

function Idea({ view }: { view: InterviewView }): JSX.Element | null {
  const idea = view.idea.trim();
  const isShort = idea.length <= LONG_IDEA && !idea.includes('\n');
  if (isShort && repeats(view.title, idea)) return null;
  const words = (
    <p class="idea">
      <InlineText text={idea} />
    </p>
  );
  if (isShort) return words;
  return <Collapsible summary="The idea in full">{words}</Collapsible>;
}

function ProjectType({
  context,
  fixed,
}: {
  context: WorkspaceContext;
  fixed: boolean;
}): JSX.Element {
  const { name, meaning, other } = PROJECT_TYPES[context.type];
  const flip = (): void => {
    postAction({ type: 'set-project-type', projectType: other });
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

export function InterviewHeader({
  view,
  model,
}: {
  view: InterviewView;
  model: ModelInUse;
}): JSX.Element {
  const { context, clarity, interviewer } = view;
  const builtin = interviewer.kind === 'builtin';
  const dismiss = (): void => {
    postAction({ type: 'dismiss-notices' });
  };
  return (
    <header class="header">
      <h1 title={view.idea.slice(0, LONG_IDEA)}>
        <InlineText text={view.title} />
      </h1>
      <Idea view={view} />
      <ul class="setup">
        {view.quick ? (
          <li>
            <Icon name="zap" />
            Quick interview
          </li>
        ) : (
          <>
            {context && <ProjectType context={context} fixed={view.screen.at === 'done'} />}
            <li>
              <Icon name="target" />
              {stylePolicy(view).gate === 'nothing-open'
                ? 'Grill: until nothing is open'
                : `Threshold ${formatPercentage(clarity.threshold)} (${clarity.thresholdSource})`}
            </li>
          </>
        )}
        {view.rounds.some(({ isRelayed }) => isRelayed) && (
          <li>
            <Icon name="arrow-swap" />
            Answers relayed from a chat
          </li>
        )}
        {view.attachments.length > 0 && (
          <li>
            <Icon name="attach" />
            <span dir="auto">{view.attachments.join(', ')}</span>
          </li>
        )}
        {view.answering !== 'user' && (
          <li>
            <Icon name="account" />
            {view.answering === 'delegated' ? 'Delegated' : 'No questions'}
          </li>
        )}
        <li>
          <Icon name={builtin ? 'checklist' : 'sparkle'} />
          <span>
            <LinkButton hint={`Change the interviewer. ${model.privacy}`} onPress={postSelectModel}>
              {builtin ? 'Built-in interviewer' : interviewer.name}
            </LinkButton>
            {builtin && ': a checklist, no model'}
          </span>
        </li>
        {(!builtin || view.usage.calls > 0) && (
          <li>
            <Icon name="eye" />
            <LinkButton onPress={postShowSent}>What was sent</LinkButton>
          </li>
        )}
      </ul>
      {context && <WorkspaceFacts context={context} />}
      <Notices notices={view.notices} onDismiss={dismiss} />
    </header>
  );
}
