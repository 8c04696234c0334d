import type { WebviewMessage } from '../protocol';
import type { Desk } from './desk';
import type { Undertaking } from './procedures/undertaking';

type Steering = Extract<WebviewMessage, { type: 'act' | 'cancel' | 'retry' }>;

async function steerProcedure(
  { procedure, prepare }: Undertaking,
  message: Steering,
): Promise<void> {
  if (message.type !== 'act') {
    return procedure.act({ type: message.type === 'cancel' ? 'stop' : 'resume' });
  }
  await prepare?.(message.action);
  return procedure.act(message.action);
}

/** The messages that an interview and a procedure both take. */
export async function steer(desk: Desk, message: Steering): Promise<void> {
  if (desk.undertaking) return steerProcedure(desk.undertaking, message);
  const conductor = desk.current();
  if (message.type === 'cancel') conductor.cancel();
  else if (message.type === 'retry') desk.retry();
  else {
    if (message.action.type === 'confirm') desk.confirmedHere.add(conductor);
    await conductor.act(message.action);
    if (message.action.type === 'change') desk.setChanging(null);
  }
}
