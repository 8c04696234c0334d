import { meaningWords, pairBest, wordLikeness } from '../../common/word-matching';
import { checkOpenQuestion, findPlaceholders } from './gap-rules';
import { createRangeConverter, type LintFinding, type LintRule } from './lint-finding';
import type { SpecStatement } from './spec-statements';
import { checkUntestableCriterion, checkVagueWord } from './wording-rules';

/** What is kept of a finding while its question is asked. */
export type KeptFinding = Pick<LintFinding, 'rule' | 'text' | 'entry' | 'blank'>;

const CHECKS: Partial<Record<LintRule, (statement: SpecStatement) => unknown>> = {
  placeholder: ({ prose }) => findPlaceholders(prose)[0],
  'open-question': checkOpenQuestion,
  'vague-word': checkVagueWord,
  'untestable-criterion': checkUntestableCriterion,
};

function subjectWords(text: string): string[] {
  const rest = findPlaceholders(text).reduceRight(
    (kept, { start, end }) => `${kept.slice(0, start)} ${kept.slice(end)}`,
    text,
  );
  return meaningWords(rest.replace(/^\[[ xX]\]/, ''));
}

/**
 * Above zero if words were only added to the line, or only taken from it. A line in which one word
 * took another's place may be about something else: "Free limit is TBD", "Pro limit is TBD".
 */
export function rewordingScore(old: string, now: string): number {
  const [before, after] = [subjectWords(old), subjectWords(now)];
  const [fewer, more] = before.length < after.length ? [before, after] : [after, before];
  const isSameLine =
    fewer.length > (findPlaceholders(old).length > 0 ? 0 : 1) &&
    fewer.every((word) => more.includes(word)) &&
    findPlaceholders(old).length === findPlaceholders(now).length;
  return isSameLine ? wordLikeness(old, now) : 0;
}

function placeKey({ rule, entry }: KeptFinding): string {
  return JSON.stringify([rule, entry]);
}

/**
 * The statement that each finding is about in the text as it is now. Lines that read alike are taken
 * in their order, or by nearness if their number has changed.
 */
export function locateFindings(
  text: string,
  statements: readonly SpecStatement[],
  findings: readonly KeptFinding[],
): (SpecStatement | undefined)[] {
  const rangeOf = createRangeConverter(text);
  const nearness = ({ entry }: KeptFinding, { wording }: SpecStatement): number => {
    const { line, column } = rangeOf(wording);
    const [down, across] = [line - (entry?.line ?? 0), column - (entry?.column ?? 0)];
    return 1 / (1 + Math.abs(down) + Math.abs(across) / 1000);
  };
  const places = [...new Map(findings.map((each) => [placeKey(each), each])).values()];
  const found = new Map<string, SpecStatement>();
  for (const rule of new Set(places.map((each) => each.rule))) {
    const wanted = places.filter((each) => each.rule === rule && each.entry !== null);
    const flagged = statements.filter(CHECKS[rule] ?? Boolean);
    const pairs = pairBest(wanted, flagged, (finding, statement) => {
      if (finding.text !== statement.text)
        return CHECKS[rule] ? rewordingScore(finding.text, statement.text) : 0;
      const asked = wanted.filter((each) => each.text === finding.text);
      const alike = flagged.filter((each) => each.text === finding.text);
      const isInOrder =
        asked.length === alike.length && alike[asked.indexOf(finding)] === statement;
      return isInOrder ? 4 : 2 + nearness(finding, statement);
    });
    for (const [finding, statement] of pairs) found.set(placeKey(finding), statement);
  }
  return findings.map((finding) => found.get(placeKey(finding)));
}
