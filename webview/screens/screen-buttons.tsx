import type { JSX } from 'preact';
import type { WebviewMessage } from '../../src/protocol';
import { Button } from '../controls/button';
import type { Submit } from '../host/host-connection';
import { postAction } from '../host/post-message';

interface SubmitButtonProps {
  submit: Submit;
  message: WebviewMessage;
  children: string;
  primary?: boolean;
}

export function SubmitButton(props: SubmitButtonProps): JSX.Element {
  const press = (): void => {
    props.submit(props.message);
  };
  return (
    <Button look={props.primary ? 'primary' : 'secondary'} onPress={press}>
      {props.children}
    </Button>
  );
}

function stop(): void {
  postAction({ type: 'stop' });
}

export function StopButton({ onPress = stop }: { onPress?: () => void }): JSX.Element {
  return (
    <Button look="quiet" icon="debug-pause" hint="Saves it for resuming later" onPress={onPress}>
      Stop
    </Button>
  );
}
