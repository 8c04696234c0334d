import type { ComponentChildren, JSX } from 'preact';
import { postToHost } from '../host/post-message';

interface SectionProps {
  title: string;
  /** At the far end of the title's line. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

export function RunSection({ title, aside, children }: SectionProps): JSX.Element {
  return (
    <section class="plan-part">
      <div class="plan-part-title">
        <h2>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

export function openResultHandler(path: string): () => void {
  return () => {
    postToHost({ type: 'open-result', path });
  };
}
