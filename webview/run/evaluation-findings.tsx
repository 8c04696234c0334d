import type { ComponentChildren, JSX } from 'preact';
import { ACCEPTABLE_DRIFT } from '../../src/protocol';
import type { CommandResult, Evaluation, CriterionVerdict } from '../../src/runs/evaluation-result';
import { LinkButton } from '../controls/button';
import { Icon } from '../controls/indicators';
import { Callout } from '../components/callout';
import { QuotedLine } from '../components/evidence-quote';
import { formatCount } from '../components/format-numbers';
import { Collapsible } from '../components/collapsible';
import { CodeBlock } from '../components/code-block';
import { InlineText } from '../components/inline-text';
import { openResultHandler } from './run-section';

const MAX_FILES = 50;

interface Mark {
  icon: string;
  word: string;
}

const MARKS: Record<CommandResult['state'] | CriterionVerdict['verdict'], Mark> = {
  passed: { icon: 'pass', word: 'Passed' },
  failed: { icon: 'error', word: 'Failed' },
  'timed-out': { icon: 'error', word: 'Timed out' },
  'not-run': { icon: 'circle-large', word: 'Not run' },
  met: { icon: 'pass', word: 'Met' },
  'not-met': { icon: 'error', word: 'Not met' },
  'cannot-tell': { icon: 'warning', word: 'Cannot tell' },
  'not-judged': { icon: 'circle-large', word: 'Not checked' },
};

function Finding({ icon, word, children }: Mark & { children: ComponentChildren }): JSX.Element {
  return (
    <li>
      <Icon name={icon} />
      <div class="finding">
        <span class="finding-word muted">{word}</span>
        {children}
      </div>
    </li>
  );
}

function CommandFinding({ command, state, output }: CommandResult): JSX.Element {
  return (
    <Finding {...MARKS[state]}>
      <p>
        <code>{command}</code>
      </p>
      {output.trim() !== '' && (
        <Collapsible key={state} summary="Output" open={state !== 'passed'}>
          <CodeBlock label={`Output of ${command}`} text={output.trim()} />
        </Collapsible>
      )}
    </Finding>
  );
}

function CriterionFinding({ id, text, verdict, reason, citations }: CriterionVerdict): JSX.Element {
  return (
    <Finding {...MARKS[verdict]}>
      <p>
        <strong>{id}</strong> <InlineText text={text} />
      </p>
      <p class="muted">
        <InlineText text={reason} />
      </p>
      {citations.map((citation, index) => (
        <QuotedLine key={index} citation={citation} />
      ))}
    </Finding>
  );
}

function DriftFinding({
  total,
  goal,
  constraints,
  ontology,
}: NonNullable<Evaluation['drift']>): JSX.Element {
  const mark =
    total > ACCEPTABLE_DRIFT
      ? { icon: 'error', word: 'Drifted' }
      : { icon: 'pass', word: 'On course' };
  return (
    <Finding {...mark}>
      <p>
        <strong>Drift</strong> {total}, against a limit of {ACCEPTABLE_DRIFT}
      </p>
      <p class="muted">
        Goal {goal} · Constraints {constraints} · Ontology {ontology}
      </p>
    </Finding>
  );
}

function FileList({ files, summary }: { files: string[]; summary: string }): JSX.Element {
  return (
    <Collapsible class="changed" summary={summary}>
      <ul>
        {files.slice(0, MAX_FILES).map((file) => (
          <li key={file}>
            <LinkButton onPress={openResultHandler(file)}>{file}</LinkButton>
          </li>
        ))}
        {files.length > MAX_FILES && <li class="muted">and {files.length - MAX_FILES} more</li>}
      </ul>
    </Collapsible>
  );
}

/** Each command and criterion of an evaluation, with its evidence. */
export function EvaluationFindings({
  checks,
  criteria,
  drift,
  flags,
  recheck,
  unseen,
  changedFiles,
}: Evaluation): JSX.Element {
  return (
    <>
      <ul class="findings">
        {checks.map((check) => (
          <CommandFinding key={check.command} {...check} />
        ))}
        {criteria.map((verdict) => (
          <CriterionFinding key={verdict.id} {...verdict} />
        ))}
        {drift && <DriftFinding {...drift} />}
      </ul>
      {changedFiles.length > 0 && (
        <FileList files={changedFiles} summary={formatCount(changedFiles.length, 'changed file')} />
      )}
      {unseen.length > 0 && (
        <FileList
          files={unseen}
          summary={`${formatCount(unseen.length, 'file')} not seen by the judge`}
        />
      )}
      {flags.length > 0 && (
        <Callout tone="warning">
          {flags.map((flag) => (
            <p key={flag}>
              <InlineText text={flag} />
            </p>
          ))}
        </Callout>
      )}
      {recheck && (
        <Collapsible summary="How the checks were changed">
          <CodeBlock label="Changes to the checks" text={recheck.diff} />
          {recheck.output.trim() !== '' && (
            <CodeBlock label="Output with the original checks" text={recheck.output.trim()} />
          )}
        </Collapsible>
      )}
    </>
  );
}
