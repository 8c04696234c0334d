import { findConflictMarkers } from '../parser/conflict-markers';
import { indexSpec } from '../parser/spec-document';
import { checkStaleCitation, type CitationCheck } from './citation-rule';
import { checkDuplicateIds } from './duplicate-id-rule';
import { checkOpenQuestion, checkPlaceholders } from './gap-rules';
import { createRangeConverter, type LintFinding, type RuleViolation } from './lint-finding';
import { checkMissingSections } from './missing-section-rule';
import { extractStatements, type SpecStatement } from './spec-statements';
import { checkUntestableCriterion, checkVagueWord, hasMeasure } from './wording-rules';

function checkGaps(statement: SpecStatement): RuleViolation[] {
  // These two record what the user said.
  if (['decisions', 'clarifications'].includes(statement.part.role)) return [];
  const question = checkOpenQuestion(statement);
  return question ? [question] : checkPlaceholders(statement);
}

function checkWording(
  statement: SpecStatement,
  isGoalMeasured: boolean,
): RuleViolation | undefined {
  const { role } = statement.part;
  if (role === 'criteria') return checkUntestableCriterion(statement) ?? checkVagueWord(statement);
  const isBinding = role === 'constraints' || (role === 'goal' && !isGoalMeasured);
  return isBinding ? checkVagueWord(statement) : undefined;
}

/** How many placeholders and open questions a Markdown spec has. */
export function countGaps(text: string): number {
  return extractStatements(text, indexSpec(text).parts).flatMap(checkGaps).length;
}

function checkConflicts(text: string): RuleViolation[] {
  const markers = findConflictMarkers(text);
  const openings = markers.filter(({ start }, index) => index === 0 || text[start] === '<');
  const message = 'This is a merge conflict. Resolve it and remove the markers.';
  return openings.map((at) => ({ rule: 'merge-conflict', at, message, question: '' }));
}

/** The findings in a Markdown spec of any layout, in the order of the text. */
export async function lintText(text: string, check: CitationCheck): Promise<LintFinding[]> {
  const document = indexSpec(text);
  const statements = extractStatements(text, document.parts);
  const duplicates = checkDuplicateIds(statements);
  const isGoalMeasured = statements.some(
    (each) => ['criteria', 'constraints'].includes(each.part.role) && hasMeasure(each),
  );
  const rangeOf = createRangeConverter(text);
  const findingOf = ({ at, ...remark }: RuleViolation, statement?: SpecStatement): LintFinding => ({
    ...remark,
    ...rangeOf(at),
    text: statement?.text ?? '',
    entry: statement ? rangeOf(statement.wording) : null,
  });
  const findings = [...checkConflicts(text), ...checkMissingSections(document, statements)].map(
    (remark) => findingOf(remark),
  );
  for (const statement of statements) {
    const gaps = checkGaps(statement);
    const remarks = [
      duplicates.get(statement),
      // What fills a gap may be the measure that the wording lacks.
      ...(gaps.length > 0 ? gaps : [checkWording(statement, isGoalMeasured)]),
      await checkStaleCitation(text, statement, check),
    ];
    for (const remark of remarks) if (remark) findings.push(findingOf(remark, statement));
  }
  return findings.sort((a, b) => a.line - b.line || a.column - b.column);
}
