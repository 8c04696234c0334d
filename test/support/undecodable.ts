const hex = (digits: string) => Buffer.from(digits, 'hex');
const specWith = (goal: Buffer) =>
  Buffer.concat([Buffer.from('## Goal\n'), goal, Buffer.from('\n## Acceptance Criteria\n- a\n')]);
const wide = (text: string) => Buffer.from(text, 'utf16le');

const INVALID = 'is not valid UTF-8';
const ZEROS = 'is not text: it is binary, or UTF-16 without a byte-order mark';

/** Files that do not decode: a name for the case, the bytes, and the cause that is reported. */
export const UNDECODABLE: [string, Buffer, string][] = [
  [
    'UTF-8 with one stray byte',
    specWith(Buffer.concat([Buffer.from('한글 é'), hex('92')])),
    INVALID,
  ],
  [
    'marked UTF-8 with one stray byte',
    Buffer.concat([hex('efbbbf'), specWith(hex('92'))]),
    INVALID,
  ],
  ['EUC-KR', specWith(hex('c7d1b1db')), INVALID],
  ['Shift-JIS', specWith(hex('93fa967b8cea')), INVALID],
  ['Latin-1', specWith(Buffer.from('café über', 'latin1')), INVALID],
  ['UTF-16 LE without a mark', wide('## Goal\nShip it'), ZEROS],
  ['UTF-16 BE without a mark', wide('## Goal\nShip it').swap16(), ZEROS],
  ['marked UTF-16 that is cut off', wide('\uFEFF## Goal').subarray(0, -1), 'is not valid UTF-16LE'],
  ['a PNG', hex('89504e470d0a1a0a0000000d49484452'), 'is not text'],
  ['zeros', Buffer.alloc(64), ZEROS],
  ['small 16-bit numbers', hex('0100020003000400'), ZEROS],
];
