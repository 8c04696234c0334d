import type * as vscode from 'vscode';
import type { Conductor } from '../workflows/conductor';
import { specText } from '../workflows/spec-file';
import type { Desk } from './desk';
import type { Documents } from './documents';
import type { Log } from './log';

type Moment = 'other' | 'replacing' | 'done';

function momentOf({ interview: { stage } }: Conductor): Moment {
  if (stage.at === 'prompt' && stage.kind === 'replace-spec') return 'replacing';
  return stage.at === 'done' ? 'done' : 'other';
}

/** Opens the spec when it is written, and the difference when it is about to be replaced. */
export function followThrough(desk: Desk, documents: Documents, log: Log): vscode.Disposable {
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
      void log.guard(() => documents.compare(project, path, specText(interview)));
    } else if (last.moment === 'done' && isSame) {
      void log.guard(() => documents.showWritten(project, path));
    }
  });
}
