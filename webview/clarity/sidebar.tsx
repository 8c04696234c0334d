import type { ComponentChildren, JSX } from 'preact';
import type { InterviewView, QuickView } from '../../src/interview/view';
import { stylePolicy } from '../../src/protocol';
import { Button } from '../controls/button';
import { Icon } from '../controls/marks';
import { useConnection } from '../host/connection';
import { post } from '../host/editor';
import { Refusal } from '../parts/callout';
import { StaleCitations } from '../parts/evidence';
import { count } from '../parts/figures';
import { Holds } from '../parts/holds';
import { Prose } from '../parts/prose';
import { ProcedureSummary } from '../procedure/summary';
import { Checklist, knownOf } from '../quick/checklist';
import { Entities } from './entities';
import { Ledger } from './ledger';
import { Ambiguity, Dimensions } from './scores';
import { Trend } from './trend';

function Part({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function usageOf({ usage, interviewer }: InterviewView): string {
  if (usage.calls === 0 && interviewer.kind === 'builtin') return 'No model is used.';
  const tokens = `${count(usage.inputTokens, 'token')} in, ${usage.outputTokens.toLocaleString('en')} out`;
  return `${count(usage.calls, 'model call')} · ${tokens}`;
}

function Scores({ view }: { view: InterviewView }): JSX.Element {
  const { clarity, ledger } = view;
  const hasThreshold = stylePolicy(view).gate === 'threshold';
  const decisions = ledger.length > 0 && (
    <Part title="Decisions">
      <Ledger view={view} />
    </Part>
  );
  return (
    <>
      <Ambiguity clarity={clarity} hasThreshold={hasThreshold} />
      {!hasThreshold && decisions}
      <Dimensions rows={clarity.rows} />
      {clarity.history.length > 1 && (
        <Part title="Ambiguity by round">
          <Trend clarity={clarity} hasThreshold={hasThreshold} />
        </Part>
      )}
      {clarity.holds.length > 0 ? (
        <Part title="Before the spec can pass">
          <Holds holds={clarity.holds} />
        </Part>
      ) : (
        <p class="gate-open">
          <Icon name="pass" /> Clear enough to build from
        </p>
      )}
      {hasThreshold && decisions}
      {clarity.entities.length > 0 && (
        <Part title="Entities">
          <Entities clarity={clarity} />
        </Part>
      )}
    </>
  );
}

function Facts({ quick }: { quick: QuickView }): JSX.Element {
  return (
    <>
      <p class="muted mode-name">
        {quick.mode} · {knownOf(quick)}
      </p>
      <Part title="Rough draft">
        <Checklist facts={quick.facts} />
      </Part>
    </>
  );
}

function Clarity({ view }: { view: InterviewView }): JSX.Element {
  return (
    <StaleCitations.Provider value={view.stale}>
      <h1 title={view.title}>
        <Prose text={view.title} />
      </h1>
      {view.quick ? <Facts quick={view.quick} /> : <Scores view={view} />}
      <p class="muted">{usageOf(view)}</p>
    </StaleCitations.Provider>
  );
}

function Empty(): JSX.Element {
  const start = (): void => {
    post({ type: 'new' });
  };
  return (
    <div class="empty">
      <p>Start an interview to see your idea get clearer with each answer.</p>
      <Button look="primary" onPress={start}>
        Start Deep Interview
      </Button>
    </div>
  );
}

export function Sidebar(): JSX.Element {
  const { shown, refusal } = useConnection();
  return (
    <main class="sidebar" data-surface="sidebar">
      <Refusal problem={refusal} />
      {shown?.type === 'start' && <Empty />}
      {shown?.type === 'procedure' && <ProcedureSummary view={shown.view} />}
      {shown?.type === 'interview' && <Clarity view={shown.view} />}
    </main>
  );
}
