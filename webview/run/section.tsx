import type { ComponentChildren, JSX } from 'preact';
import { post } from '../host/editor';

interface SectionProps {
  title: string;
  /** At the far end of the title's line. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

export function Section({ title, aside, children }: SectionProps): JSX.Element {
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

export function opening(path: string): () => void {
  return () => {
    post({ type: 'open-result', path });
  };
}
