import type { JSX } from 'preact';
import type { Action } from '../../src/interview/actions';
import type { InterviewView } from '../../src/interview/view';
import { stylePolicy } from '../../src/protocol';
import { Button, LinkButton } from '../controls/button';
import { StopButton } from './buttons';

interface LeavingProps {
  view: InterviewView;
  leave: (action: Action) => void;
}

export function LeaveButtons({ view, leave }: LeavingProps): JSX.Element {
  const { quick } = view;
  return (
    <span class="actions-end">
      {view.canFinish && (
        <Button
          look="quiet"
          icon="check"
          hint={quick ? 'What is missing is listed as open' : undefined}
          onPress={() => {
            leave({ type: 'finish' });
          }}
        >
          {quick ? 'File the rough draft' : 'Finish'}
        </Button>
      )}
      <StopButton
        onPress={() => {
          leave({ type: 'stop' });
        }}
      />
    </span>
  );
}

export function StyleSwitch({ view, leave }: LeavingProps): JSX.Element | null {
  const { alternative } = stylePolicy(view);
  if (!alternative || view.answering !== 'user') return null;
  const change = (): void => {
    leave({ type: 'set-style', style: alternative.style });
  };
  return (
    <LinkButton
      hint={`Switches to the ${alternative.style} style. Your answers are kept.`}
      onPress={change}
    >
      {alternative.label}
    </LinkButton>
  );
}
