import type * as vscode from 'vscode';
import type { Conductor } from '../workflows/interviews/conductor';
import { specText } from '../workflows/interviews/spec-file';
import type { Desk } from './desk';
import type { Documents } from './documents';
import type { Handoffs } from './handoff/handoffs';
import type { Log } from './log';

type Moment = 'other' | 'replacing' | 'done';

function momentOf({ interview: { stage } }: Conductor): Moment {
  if (stage.at === 'prompt' && stage.kind === 'replace-spec') return 'replacing';
  return stage.at === 'done' ? 'done' : 'other';
}

/** Shows the difference before a spec is replaced. Once written, it is opened and may be handed off. */
export function followThrough(
  desk: Desk,
  documents: Documents,
  handoffs: Handoffs,
  log: Log,
): vscode.Disposable {
  let last: { conductor: Conductor; moment: Moment } | undefined;
  return desk.onDidChange(() => {
    const { conductor } = desk;
    const before = last;
    last = conductor && { conductor, moment: momentOf(conductor) };
    if (!last || !conductor?.interview.spec) return;
    const { project, interview } = conductor;
    const { path } = conductor.interview.spec;
    const isSame = before?.conductor === conductor;
    if (isSame && before.moment === last.moment) return;
    if (last.moment === 'replacing') {
      void log.guard(() => documents.compare(project, path, specText(interview), 'Spec'));
    } else if (last.moment === 'done' && isSame) {
      const isOwn = desk.confirmedHere.delete(conductor);
      void log.guard(async () => {
        await documents.showWritten(project, path);
        if (isOwn) await handoffs.proceedIfAutomatic({ project, path });
      });
    }
  });
}
