import { headingName, namedRole, type PartRole } from '../spec-layouts';

/** A section that has a record's name. Its text runs to the end of the next heading. */
interface Candidate {
  title: string;
  text: string;
}

const METADATA_FIELD = String.raw`interview id|(?:final )?ambiguity(?: score)?|rounds(?: completed)?|(?:imported|evolved) from`;
const STATUS_FIELD = String.raw`status\W+(?:passed|below_threshold|early_exit|rough)`;

/** What we, oh-my-claudecode and its relatives write in each kind of record. */
const RECORD_SIGNS: Partial<Record<PartRole, RegExp>> = {
  metadata: new RegExp(
    String.raw`^[^\p{L}\n]*(?:(?:${METADATA_FIELD})[*_ ]*[:|—]|${STATUS_FIELD})`,
    'imu',
  ),
  clarity: /^[ |*]*dimension\b.*\bscore|\b(?:goal|total) clarity\b/im,
  convergence: /^[ |*]*round\b/im,
  transcript:
    /^[#* -]*round \d|interview transcript\W*<details|<summary>.*(?:round|Q&A)|^[ -]*\*\*(?:[QA]\d*|Idea)(?::\*\*|\*\*:)/im,
};

/** The sections that only have a record's name, such as an author's own "Metadata" on EXIF tags. */
export function findFalseRecords<T extends Candidate>(sections: readonly T[]): T[] {
  const hasSign = ({ title, text }: T): boolean =>
    RECORD_SIGNS[namedRole(title) ?? 'other']?.test(text) ?? false;
  const isFromInterview = sections.some(
    (section) => namedRole(section.title) === 'metadata' && hasSign(section),
  );
  // In an interview's spec a full name, such as "Condensed Transcript", is sign enough.
  const hasFullName = ({ title }: T): boolean => headingName(title).includes(' ');
  return sections.filter(
    (section) => !hasSign(section) && !(isFromInterview && hasFullName(section)),
  );
}
