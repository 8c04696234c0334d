import type { ComponentChildren, JSX } from 'preact';
import type { InterviewView, QuickView } from '../../src/interview/view-schema';
import { PASSED_VERDICTS, stylePolicy } from '../../src/protocol';
import { Button } from '../controls/button';
import { Icon } from '../controls/indicators';
import { useHostConnection } from '../host/host-connection';
import { postToHost } from '../host/post-message';
import { RefusalCallout } from '../components/callout';
import { StaleCitations } from '../components/evidence-quote';
import { formatCount } from '../components/format-numbers';
import { GateBlockers } from '../components/gate-blockers';
import { InlineText } from '../components/inline-text';
import { ProcedureSummary } from '../procedure/procedure-summary';
import { FactChecklist, formatKnownCount } from '../quick/fact-checklist';
import { EntityList } from './entity-list';
import { LedgerTree } from './ledger-tree';
import { AmbiguityMeter, DimensionMeters } from './score-meters';
import { AmbiguityChart } from './ambiguity-chart';

function Part({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function formatUsage({ usage, interviewer }: InterviewView): string {
  if (usage.calls === 0 && interviewer.kind === 'builtin') return 'No model is used.';
  const tokens = `${formatCount(usage.inputTokens, 'token')} in, ${usage.outputTokens.toLocaleString('en')} out`;
  return `${formatCount(usage.calls, 'model call')} · ${tokens}`;
}

function Scores({ view }: { view: InterviewView }): JSX.Element {
  const { clarity, ledger } = view;
  const hasThreshold = stylePolicy(view).gate === 'threshold';
  const decisions = ledger.length > 0 && (
    <Part title="Decisions">
      <LedgerTree view={view} />
    </Part>
  );
  return (
    <>
      <AmbiguityMeter clarity={clarity} hasThreshold={hasThreshold} />
      {!hasThreshold && decisions}
      <DimensionMeters rows={clarity.rows} />
      {clarity.history.length > 1 && (
        <Part title={clarity.isChecklist ? 'Open by round' : 'Ambiguity by round'}>
          <AmbiguityChart clarity={clarity} hasThreshold={hasThreshold} />
        </Part>
      )}
      {clarity.holds.length > 0 ? (
        <Part title="Before the spec can pass">
          <GateBlockers holds={clarity.holds} />
        </Part>
      ) : view.isSpecMissing ? null : clarity.isChecklist ? (
        <p>
          <Icon name="checklist" /> {PASSED_VERDICTS.checklist}
        </p>
      ) : (
        <p class="gate-open">
          <Icon name="pass" /> Clear enough to build from
        </p>
      )}
      {hasThreshold && decisions}
      {clarity.entities.length > 0 && (
        <Part title="Entities">
          <EntityList clarity={clarity} />
        </Part>
      )}
    </>
  );
}

function Facts({ quick }: { quick: QuickView }): JSX.Element {
  return (
    <>
      <p class="muted mode-name">
        {quick.mode} · {formatKnownCount(quick)}
      </p>
      <Part title="Rough draft">
        <FactChecklist facts={quick.facts} />
      </Part>
    </>
  );
}

function Clarity({ view }: { view: InterviewView }): JSX.Element {
  return (
    <StaleCitations.Provider value={view.stale}>
      <h1 title={view.title}>
        <InlineText text={view.title} />
      </h1>
      {view.isSpecMissing && (
        <p class="spec-missing">
          <Icon name="warning" /> The spec is missing
        </p>
      )}
      {view.caller?.role === 'asks' ? (
        <LedgerTree view={view} />
      ) : (
        <>
          {view.quick ? <Facts quick={view.quick} /> : <Scores view={view} />}
          <p class="muted">{formatUsage(view)}</p>
        </>
      )}
    </StaleCitations.Provider>
  );
}

function Empty(): JSX.Element {
  const start = (): void => {
    postToHost({ type: 'new' });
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

export function ClaritySidebar(): JSX.Element {
  const { shown, refusal } = useHostConnection();
  return (
    <main class="sidebar" data-surface="sidebar">
      <RefusalCallout problem={refusal} />
      {shown?.type === 'start' && <Empty />}
      {shown?.type === 'procedure' && <ProcedureSummary view={shown.view} />}
      {shown?.type === 'interview' && <Clarity view={shown.view} />}
    </main>
  );
}
