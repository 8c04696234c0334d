import { useLayoutEffect, useRef } from 'preact/hooks';
import type { UserAction } from '../../src/interview/user-actions';
import { postAction } from './post-message';

const SAVE_INTERVAL_MS = 200;

type Draft = Omit<Extract<UserAction, { type: 'typing' }>, 'type'>;

interface DraftSaver {
  save: (draft: Draft, options?: { isUrgent: boolean }) => void;
  /** Hands the host any typing it has not seen. Call it before leaving the screen. */
  flush: () => void;
}

/** Sends what is being typed to the host, a few times a second and whenever the focus moves. */
export function useDraftSaver(): DraftSaver {
  const pending = useRef<{ draft: Draft; timer: number } | null>(null);
  const takePending = (): Draft | undefined => {
    const taken = pending.current;
    window.clearTimeout(taken?.timer);
    pending.current = null;
    return taken?.draft;
  };
  const flush = (): void => {
    const draft = takePending();
    if (draft) postAction({ type: 'typing', ...draft });
  };
  useLayoutEffect(() => {
    // What takes the focus may take the screen too, as Change does.
    document.addEventListener('focusout', flush);
    return () => {
      document.removeEventListener('focusout', flush);
      // Sent after its screen has gone, typing would be saved against the next one.
      takePending();
    };
  }, []);
  const save: DraftSaver['save'] = (draft, options) => {
    const timer =
      pending.current?.timer ?? window.setTimeout(flush, options?.isUrgent ? 0 : SAVE_INTERVAL_MS);
    pending.current = { draft, timer };
  };
  return { save, flush };
}
