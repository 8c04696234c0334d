import type { ComponentChildren, JSX } from 'preact';
import type { Problem } from '../../src/common/problem-error';
import { IconButton } from '../controls/button';
import { Icon } from '../controls/indicators';
import { InlineText } from './inline-text';

interface CalloutProps {
  tone: 'info' | 'warning' | 'error';
  children: ComponentChildren;
  onDismiss?: () => void;
}

export function Callout({ tone, children, onDismiss }: CalloutProps): JSX.Element {
  return (
    <div class={`callout ${tone}`} role={tone === 'error' ? 'alert' : undefined}>
      <Icon name={tone} />
      <div class="callout-body">{children}</div>
      {onDismiss && <IconButton icon="close" label="Dismiss notices" onPress={onDismiss} />}
    </div>
  );
}

export function RefusalCallout({ problem }: { problem: Problem | null }): JSX.Element | null {
  if (!problem) return null;
  return (
    <div class="refusal">
      <Callout tone="error">
        <InlineText text={`${problem.cause} ${problem.remedy}`} />
      </Callout>
    </div>
  );
}

interface NoticesProps {
  notices: readonly string[];
  onDismiss?: () => void;
}

export function Notices({ notices, onDismiss }: NoticesProps): JSX.Element | null {
  if (notices.length === 0) return null;
  return (
    <Callout tone="info" onDismiss={onDismiss}>
      {notices.map((notice, index) => (
        <p key={index}>
          <InlineText text={notice} />
        </p>
      ))}
    </Callout>
  );
}
