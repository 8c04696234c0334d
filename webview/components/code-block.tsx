import type { JSX } from 'preact';

const LINE_LOOKS: Record<string, string | undefined> = {
  '+': 'added',
  '-': 'removed',
  '@': 'muted',
};

/** Output or a diff, line for line. It takes the focus so that the keyboard can scroll it. */
export function CodeBlock({ label, text }: { label: string; text: string }): JSX.Element {
  const isDiff = /^@@ /m.test(text);
  const lines = text.trimEnd().split('\n');
  return (
    <pre class="listing" role="group" aria-label={label} tabIndex={0}>
      {lines.map((line, index) => (
        <span key={index} class={isDiff ? LINE_LOOKS[line.charAt(0)] : undefined}>
          {line}
          {'\n'}
        </span>
      ))}
    </pre>
  );
}
