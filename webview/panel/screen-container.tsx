import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

interface ScreenContainerProps {
  screenKey: string | null;
  children: ComponentChildren;
}

/** The title of a screen, which `ScreenContainer` focuses or announces. */
export function Headline({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <h2 class="headline" tabIndex={-1}>
      {children}
    </h2>
  );
}

function focusFirstControl(stage: HTMLElement | null): void {
  const first = stage?.querySelector<HTMLElement>('[data-first]');
  (first ?? stage?.querySelector<HTMLElement>('.headline'))?.focus({ preventScroll: true });
}

/** Holds the current screen. Scroll and focus move when a new one arrives, and at no other time. */
export function ScreenContainer({ screenKey, children }: ScreenContainerProps): JSX.Element {
  const stage = useRef<HTMLDivElement>(null);
  const [announcement, announce] = useState('');

  useLayoutEffect(() => {
    const headline = stage.current?.querySelector('.headline');
    if (screenKey === 'start') window.scrollTo(0, 0);
    else stage.current?.scrollIntoView({ block: 'nearest' });
    headline?.scrollIntoView({ block: 'nearest' });
    if (document.hasFocus()) focusFirstControl(stage.current);
    // A screen reader has already read a headline that took the focus.
    announce(document.activeElement === headline ? '' : (headline?.textContent ?? ''));
  }, [screenKey]);

  useLayoutEffect(() => {
    const welcome = (): void => {
      if (document.activeElement === document.body) focusFirstControl(stage.current);
    };
    window.addEventListener('focus', welcome);
    return () => {
      window.removeEventListener('focus', welcome);
    };
  }, []);

  return (
    <div class="stage" ref={stage}>
      {children}
      <div class="unseen" aria-live="polite">
        {announcement}
      </div>
    </div>
  );
}
