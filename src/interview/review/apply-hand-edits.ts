import { truncate } from '../../common/text-helpers';
import type { Interview } from '../interview-state';
import { appendRound } from '../ledger/apply-answers';
import { labelsForRole, type ItemRole } from '../ledger/item-roles';
import type { Item } from '../ledger/ledger-items';
import { sectionDimension } from '../ledger/source-items';
import { addUserStatements, type UserStatement } from '../ledger/user-statements';
import { applySpecEdits, type SpecEdit } from './apply-spec-edits';
import { NO_FILE_EDITS, type WrittenLine } from './written-lines';

/** What the user changed by hand in the spec that we wrote. */
export interface HandEdits {
  written: WrittenLine[];
  deleted: SpecEdit[];
  /** New text elsewhere in the file, such as a section of their own. */
  notes: string[];
  /** The highest number that a criterion has there. */
  highestId?: number;
}

export const NO_HAND_EDITS: HandEdits = { written: [], deleted: [], notes: [] };

const MAX_NOTE_LENGTH = 2000;
const SECTION_NAMES: Record<WrittenLine['section'], string> = {
  goal: 'Goal',
  constraints: 'Constraints',
  nonGoals: 'Non-Goals',
  criteria: 'Acceptance Criteria',
};

function toStatements({ written, notes }: HandEdits): UserStatement[] {
  const labels = { ...labelsForRole('in-file'), title: 'Written in the spec' };
  return [
    ...written.map(({ section, text }) => ({
      ...labels,
      text,
      dimension: sectionDimension(section),
      prompt: `Written under ${SECTION_NAMES[section]}:`,
    })),
    ...notes.map((note) => ({
      ...labels,
      text: truncate(note, MAX_NOTE_LENGTH),
      dimension: 'constraints' as const,
      prompt: 'Written in the spec:',
    })),
  ];
}

/** Tells the ledger of hand edits, once each. The file keeps them, so none is written again. */
export function applyHandEdits(interview: Interview, edits: HandEdits): Interview {
  const statements = toStatements(edits);
  const isRecorded = (role: ItemRole, text: string): boolean =>
    interview.items.some(
      (item) =>
        item.role === role &&
        item.resolution?.text === text &&
        (role === 'removal' || item.status !== 'withdrawn'),
    );
  const isUndone = ({ role, resolution }: Item): boolean =>
    role === 'in-file' &&
    resolution?.source.from === 'round' &&
    !statements.some(({ text }) => text === resolution.text);
  const items = interview.items.map((item): Item =>
    isUndone(item) ? { ...item, status: 'withdrawn' } : item,
  );
  const removed = applySpecEdits(
    { ...interview, items },
    edits.deleted.filter(({ text }) => !isRecorded('removal', text)),
  );
  const added = addUserStatements(
    removed.interview,
    statements.filter(({ text }) => !isRecorded('in-file', text)),
  );
  // What was changed in the last review is in the file by now, and counts among the hand edits.
  const highestId = Math.max(interview.fileEdits.highestId, edits.highestId ?? 0);
  const fileEdits = { ...NO_FILE_EDITS, written: edits.written, highestId };
  const next = { ...added.interview, fileEdits };
  return appendRound(next, 'spec-edit', [...removed.exchanges, ...added.exchanges]);
}
