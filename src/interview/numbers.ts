export function numbersIn(text: string): number[] {
  return (text.replace(/(?<=\d),(?=\d{3}\b)/g, '').match(/\d+(?:\.\d+)?/g) ?? []).map(Number);
}

export function hasNumbersOf(text: string, other: string): boolean {
  const numbers = new Set(numbersIn(text));
  return numbersIn(other).every((number) => numbers.has(number));
}

/** A check goes one past a limit, so "the 101st request" follows from a limit of 100. */
export function inventsNumber(line: string, known: ReadonlySet<number>): boolean {
  return numbersIn(line).some((number) => !known.has(number) && !known.has(number - 1));
}
