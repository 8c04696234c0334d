import { staleCitation, type CitationCheck } from './citations';
import { rangesIn, type LintFinding, type Remark } from './finding';
import { openQuestion, placeholder } from './gaps';
import { duplicateIds } from './ids';
import { missingSections } from './missing';
import { partsOf } from './parts';
import { statementsOf, type Statement } from './statements';
import { hasMeasure, untestableCriterion, vagueWord } from './wording';

/** At most one remark, since one answer replaces the whole wording. */
function wordingRemark(statement: Statement, isGoalMeasured: boolean): Remark | undefined {
  const { role } = statement.part;
  // These two record what the user said.
  if (role === 'decisions' || role === 'clarifications') return undefined;
  const gap = openQuestion(statement) ?? placeholder(statement);
  if (gap) return gap;
  if (role === 'criteria') return untestableCriterion(statement) ?? vagueWord(statement);
  const isBinding = role === 'constraints' || (role === 'goal' && !isGoalMeasured);
  return isBinding ? vagueWord(statement) : undefined;
}

/** The findings in a Markdown spec of any layout, in the order of the text. */
export async function lintText(text: string, check: CitationCheck): Promise<LintFinding[]> {
  const parts = partsOf(text);
  const statements = statementsOf(text, parts);
  const duplicates = duplicateIds(statements);
  const isGoalMeasured = statements.some(
    (each) => ['criteria', 'constraints'].includes(each.part.role) && hasMeasure(each),
  );
  const rangeOf = rangesIn(text);
  const findingOf = ({ at, ...remark }: Remark, statement?: Statement): LintFinding => ({
    ...remark,
    ...rangeOf(at),
    text: statement?.text ?? '',
    entry: statement ? rangeOf(statement.wording) : null,
  });
  const findings = missingSections(text, parts, statements).map((remark) => findingOf(remark));
  for (const statement of statements) {
    const remarks = [
      duplicates.get(statement),
      wordingRemark(statement, isGoalMeasured),
      await staleCitation(text, statement, check),
    ];
    for (const remark of remarks) if (remark) findings.push(findingOf(remark, statement));
  }
  return findings.sort((a, b) => a.line - b.line || a.column - b.column);
}
