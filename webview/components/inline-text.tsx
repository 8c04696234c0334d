import type { JSX } from 'preact';

/** Outside text, as text, with its `backticked` spans set as code. */
export function InlineText({ text }: { text: string }): JSX.Element {
  const pieces = text.split(/`([^`\n]+)`/);
  return (
    <span class="prose" dir="auto">
      {pieces.map((piece, index) => (index % 2 === 1 ? <code key={index}>{piece}</code> : piece))}
    </span>
  );
}

export function BulletList({ points }: { points: readonly string[] }): JSX.Element | null {
  if (points.length === 0) return null;
  return (
    <ul class="points">
      {points.map((point, index) => (
        <li key={index}>
          <InlineText text={point} />
        </li>
      ))}
    </ul>
  );
}
