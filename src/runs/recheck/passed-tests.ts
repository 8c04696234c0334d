/** The start of a test in JavaScript, Ruby, Python, PHP, Rust, Java, C#, Go or Bats. */
const DECLARED_TEST =
  /(?<![\w.])(?:test|it)[( ]\s*["'`]|\b(?:def|function) test|#\[(?:\w+::)?test\]|@[Tt]est\b|\[(?:Fact|Test)\]|^func Test/gm;

/** Where runners say how many tests passed. */
const PASSED_COUNTS = [
  /^(?:#|ℹ) pass (\d+)$/gm,
  /^(?!\s*Test (?:Files|Suites)).*?\b(\d+) pass(?:ed|ing)\b/gm,
  /^Ran (\d+) tests? in .*\s+OK$/gm,
  /^(\d+) (?:examples?|tests?), 0 failures$/gm,
  /^OK \((\d+) tests?/gm,
];

/** Node counts a file that ends before it reports any test as one test that passed. */
const FILE_AS_TEST = /^(?:ok \d+ -|✔) .*\.[cm]?[jt]sx?(?: \([\d.]+ms\))?$/m;
const FAILED_OR_SKIPPED =
  /\b[1-9]\d* (?:failed|failing|skipped|pending|xfailed)\b|^(?:#|ℹ) (?:fail|cancelled|skipped|todo) [1-9]/m;

export function countDeclaredTests(text: string): number {
  return text.match(DECLARED_TEST)?.length ?? 0;
}

/** Whether a runner reports at least this many tests as passed, and none as anything else. */
export function showsTestsPassed(output: string, declared: number): boolean {
  if (declared === 0 || FILE_AS_TEST.test(output) || FAILED_OR_SKIPPED.test(output)) return false;
  const counts = PASSED_COUNTS.flatMap((pattern) => [...output.matchAll(pattern)]);
  return counts.reduce((sum, [, count]) => sum + Number(count), 0) >= declared;
}
