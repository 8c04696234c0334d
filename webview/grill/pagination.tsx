import type { JSX } from 'preact';
import { Button } from '../controls/button';

export const PAGE_SIZE = 10;

interface PaginationProps {
  /** Counted from 0. */
  page: number;
  total: number;
  /** Takes a question's index. */
  goTo: (index: number) => void;
}

export function Pagination({ page, total, goTo }: PaginationProps): JSX.Element | null {
  if (total <= PAGE_SIZE) return null;
  const first = page * PAGE_SIZE;
  const end = Math.min(total, first + PAGE_SIZE);
  const turnTo = (index: number) => (): void => {
    goTo(index);
  };
  return (
    <nav class="actions" aria-label="Pages">
      <Button disabled={page === 0} onPress={turnTo(first - PAGE_SIZE)}>
        Previous page
      </Button>
      <Button disabled={end === total} onPress={turnTo(end)}>
        Next page
      </Button>
      <span class="muted">
        Questions {first + 1} to {end} of {total}
      </span>
    </nav>
  );
}
