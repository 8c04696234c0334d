type Target = { atMost: number } | { atLeast: number };

/** Prints one figure for scripts/bench.mjs. One with no target is there for comparison. */
export function report(name: string, measured: number, goal?: Target): void {
  const value = Number(measured.toPrecision(3));
  const target = goal ? ('atMost' in goal ? goal.atMost : goal.atLeast) : null;
  const ok = !goal || ('atMost' in goal ? measured <= goal.atMost : measured >= goal.atLeast);
  console.log(JSON.stringify({ name, value, target, ok }));
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}
