import type { JSX } from 'preact';
import type { UserAction } from '../../src/interview/user-actions';
import type { InterviewView } from '../../src/interview/view-schema';
import { stylePolicy } from '../../src/protocol';
import { Button, LinkButton } from '../controls/button';
import { StopButton } from './screen-buttons';

interface LeaveProps {
  view: InterviewView;
  leave: (action: UserAction) => void;
}

export function LeaveButtons({ view, leave }: LeaveProps): JSX.Element {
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

export function StyleSwitch({ view, leave }: LeaveProps): JSX.Element | null {
  const { alternative } = stylePolicy(view);
  if (!alternative || view.answering !== 'user' || view.caller?.role === 'asks') return null;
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
