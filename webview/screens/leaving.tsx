import type { JSX } from 'preact';
import type { Action } from '../../src/interview/actions';
import type { InterviewView } from '../../src/interview/view';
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
  if (view.quick || view.answering !== 'user') return null;
  const isGrill = view.style === 'grill';
  const change = (): void => {
    leave({ type: 'set-style', style: isGrill ? 'deep' : 'grill' });
  };
  return (
    <LinkButton
      hint={`Switches to the ${isGrill ? 'deep' : 'grill'} style. Your answers are kept.`}
      onPress={change}
    >
      {isGrill ? 'Ask one at a time' : 'Ask all at once'}
    </LinkButton>
  );
}
