import { describeScore } from '../../src/protocol';

const percentage = new Intl.NumberFormat('en', { style: 'percent', maximumFractionDigits: 1 });

export function formatPercentage(share: number): string {
  return percentage.format(share);
}

export function formatCount(amount: number, noun: string): string {
  return `${amount.toLocaleString('en')} ${noun}${amount === 1 ? '' : 's'}`;
}

export function formatDuration(milliseconds: number): string {
  const seconds = Math.max(0, Math.floor(milliseconds / 1000));
  return seconds < 60 ? `${seconds} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

export function formatScore({
  ambiguity,
  isChecklist,
}: {
  ambiguity: number;
  isChecklist: boolean;
}): string {
  return describeScore(formatPercentage(ambiguity), isChecklist);
}
