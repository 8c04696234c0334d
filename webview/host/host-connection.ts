import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Problem } from '../../src/common/problem-error';
import type { InterviewView } from '../../src/interview/view-schema';
import {
  hostMessageSchema,
  applyViewDelta,
  type HostMessage,
  type WebviewMessage,
} from '../../src/protocol';
import { postToHost } from './post-message';

export type ScreenMessage = Exclude<HostMessage, { type: 'refused' }>;

/** Posts a message that moves the interview on, unless the last one is still unanswered. */
export type Submit = (message: WebviewMessage) => void;

interface Connection {
  /** Null until the host has answered `ready`. */
  shown: ScreenMessage | null;
  refusal: Problem | null;
  clearRefusal: () => void;
  submit: Submit;
}

/** The host stays silent when the user dismisses one of its pickers, so a submit cannot wait for ever. */
const REPLY_WAIT_MS = 3000;

const UNREADABLE: Problem = {
  cause: 'This view could not read an update from the extension.',
  remedy: 'Run “Developer: Reload Window”. Your answers are kept.',
};

export function roundScreenKey(interviewId: string, round: number): string {
  return `${interviewId}/round/${round}`;
}

/** A key for the current screen. It does not change when an update only adds scores. */
export function getScreenKey(shown: ScreenMessage): string {
  if (shown.type === 'start') return 'start';
  if (shown.type === 'procedure') {
    const { detail, screen } = shown.view;
    // Its rounds are numbered afresh after a reload, so a round goes by what it asks.
    const asked = screen.at === 'round' ? screen.questions.map(({ text }) => text).join() : '';
    const requested = screen.at === 'prompt' ? screen.text : '';
    const subject = detail.kind === 'plan' ? detail.spec : (detail.subject ?? '');
    return `${detail.kind}/${subject}/${screen.at}/${asked}${requested}`;
  }
  const { id, screen, rounds } = shown.view;
  if (shown.changing) return `${id}/change/${shown.changing.id}`;
  if (shown.view.isSpecMissing) return `${id}/spec-missing`;
  return screen.at === 'round'
    ? roundScreenKey(id, screen.number)
    : `${id}/${screen.at}/${rounds.length}`;
}

/** Validates the host's messages, and applies each view delta to the previous view. */
function messageReader(): (data: unknown) => HostMessage | undefined {
  let held: InterviewView | undefined;
  return (data) => {
    const message = hostMessageSchema.safeParse(data).data;
    if (!message) {
      held = undefined;
      return { type: 'refused', problem: UNREADABLE };
    }
    if (message.type !== 'interview') return message;
    held = applyViewDelta({ kept: { rounds: 0, ledger: 0 }, ...message }, held);
    return held && { ...message, view: held };
  };
}

export function useHostConnection(): Connection {
  const [state, setState] = useState<Pick<Connection, 'shown' | 'refusal'>>({
    shown: null,
    refusal: null,
  });
  const blockedUntil = useRef(0);

  useLayoutEffect(() => {
    const read = messageReader();
    const receive = (event: MessageEvent<unknown>): void => {
      const message = read(event.data);
      if (!message) {
        postToHost({ type: 'ready' });
        return;
      }
      blockedUntil.current = 0;
      setState(({ shown, refusal }) => {
        if (message.type === 'refused') return { shown, refusal: message.problem };
        const stays = shown !== null && getScreenKey(shown) === getScreenKey(message);
        return { shown: message, refusal: stays ? refusal : null };
      });
    };
    window.addEventListener('message', receive);
    postToHost({ type: 'ready' });
    return () => {
      window.removeEventListener('message', receive);
    };
  }, []);

  const clearRefusal = (): void => {
    setState(({ shown }) => ({ shown, refusal: null }));
  };
  const submit: Submit = (message) => {
    if (performance.now() < blockedUntil.current) return;
    blockedUntil.current = performance.now() + REPLY_WAIT_MS;
    clearRefusal();
    postToHost(message);
  };
  return { ...state, clearRefusal, submit };
}
