import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from '../controls/indicators';

interface CollapsibleProps {
  summary: ComponentChildren;
  children: ComponentChildren;
  class?: string;
  /** How it starts. From then on it is the user's to fold. */
  open?: boolean;
}

export function Collapsible(props: CollapsibleProps): JSX.Element {
  const [startsOpen] = useState(props.open);
  return (
    <details class={`fold ${props.class ?? ''}`} open={startsOpen}>
      <summary>
        <Icon name="chevron-right" />
        {props.summary}
      </summary>
      <div class="fold-body">{props.children}</div>
    </details>
  );
}
