import type { Action } from '../interview/actions';
import type { WebviewMessage } from '../protocol';
import type { Session } from '../workflows/session';
import type { Desk } from './desk';
import { saveDraftBefore } from './procedures/planning';

type Steering = Extract<WebviewMessage, { type: 'act' | 'cancel' | 'retry' }>;

async function act(desk: Desk, session: Session, action: Action): Promise<void> {
  const { conductor, procedure } = desk;
  if (procedure) await saveDraftBefore(action, procedure);
  if (conductor && action.type === 'confirm') desk.confirmedHere.add(conductor);
  await session.act(action);
  if (action.type === 'change') desk.setChanging(null);
}

/** The messages that every session takes. */
export async function steer(desk: Desk, message: Steering): Promise<void> {
  const session = desk.session ?? desk.current();
  if (message.type === 'act') await act(desk, session, message.action);
  else if (message.type === 'cancel') session.cancel();
  else desk.retry();
}
