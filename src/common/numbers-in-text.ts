export function extractNumbers(text: string): number[] {
  return (text.replace(/(?<=\d),(?=\d{3}\b)/g, '').match(/\d+(?:\.\d+)?/g) ?? []).map(Number);
}

export function containsAllNumbers(text: string, other: string): boolean {
  const numbers = new Set(extractNumbers(text));
  return extractNumbers(other).every((number) => numbers.has(number));
}

/** A check goes one past a limit, so "the 101st request" follows from a limit of 100. */
export function hasUnknownNumber(line: string, known: ReadonlySet<number>): boolean {
  return extractNumbers(line).some((number) => !known.has(number) && !known.has(number - 1));
}
