import { ProblemError } from '../common/problem-error';

type Explanation = [reason: string, remedy: string];

const FULL: Explanation = ['the disk is full', 'Free some space, then try again.'];
const DENIED: Explanation = [
  'permission was denied',
  'Check the permissions of the file and its folder, then try again.',
];
const FILE_IN_THE_WAY: Explanation = [
  'a file stands where one of its folders should be',
  'Move or rename that file, then try again.',
];

const EXPLANATIONS: Record<string, Explanation> = {
  ENOSPC: FULL,
  EDQUOT: FULL,
  EACCES: DENIED,
  EPERM: DENIED,
  ENOTDIR: FILE_IN_THE_WAY,
  EEXIST: FILE_IN_THE_WAY,
  EROFS: ['the folder is read-only', 'Make it writable, or work in a copy of it.'],
  EISDIR: ['a folder has that name', 'Move or rename that folder, then try again.'],
  EBUSY: ['another program is using it', 'Close that program, then try again.'],
  ELOOP: ['its links go round in a circle', 'Remove the link, then try again.'],
  ENAMETOOLONG: ['its path is too long', 'Move the project to a folder with a shorter path.'],
};

/** The system's code for an error, such as `ENOENT`. Our own errors have none. */
export function errorCode(error: unknown): string | undefined {
  if (error instanceof ProblemError) return undefined;
  const hasCode = typeof error === 'object' && error !== null && 'code' in error;
  return hasCode && typeof error.code === 'string' ? error.code : undefined;
}

export function isNotFoundError(error: unknown): boolean {
  const code = errorCode(error);
  return code === 'ENOENT' || code === 'ENOTDIR';
}

/** Runs file operations, and turns what the system refuses into words for the user. */
export async function withFileErrors<T>(doing: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    const code = errorCode(error);
    if (code === undefined) throw error;
    const [reason, remedy] = EXPLANATIONS[code] ?? [
      `the system reported ${code}`,
      'Check the folder and its disk, then try again.',
    ];
    throw new ProblemError('io-failed', `Could not ${doing}: ${reason}.`, remedy, { cause: error });
  }
}

/** The result, or the expected failure as a value. A bug is still thrown. */
export async function catchProblem<T>(work: Promise<T>): Promise<T | ProblemError> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof ProblemError) return error;
    throw error;
  }
}
