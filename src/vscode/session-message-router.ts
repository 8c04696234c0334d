import type { UserAction } from '../interview/user-actions';
import type { WebviewMessage } from '../protocol';
import type { Session } from '../workflows/session';
import type { ActiveSession } from './active-session';
import { saveDraftBefore } from './procedures/plan-command';

type SessionMessage = Extract<WebviewMessage, { type: 'act' | 'cancel' | 'retry' }>;

async function act(
  activeSession: ActiveSession,
  session: Session,
  action: UserAction,
): Promise<void> {
  const { conductor, procedure } = activeSession;
  if (procedure) await saveDraftBefore(action, procedure);
  if (conductor && action.type === 'confirm') activeSession.confirmedHere.add(conductor);
  await session.act(action);
  if (action.type === 'change') activeSession.setChanging(null);
}

/** The messages that every session takes. */
export async function routeSessionMessage(
  activeSession: ActiveSession,
  message: SessionMessage,
): Promise<void> {
  const session = activeSession.session ?? activeSession.current();
  if (message.type === 'act') await act(activeSession, session, message.action);
  else if (message.type === 'cancel') session.cancel();
  else activeSession.retry();
}
