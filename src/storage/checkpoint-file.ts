import * as z from 'zod';
import { MAX_BYTES } from '../common/limits';
import { ProblemError } from '../common/problem-error';
import type { ProjectFiles } from './project-files';
import { tryParseJson } from './state-file';

const FORMAT = 1;

const envelopeSchema = z.looseObject({ format: z.int().min(1) });

/** A small JSON file under `.omc/` with a format version. One that cannot be read is an error. */
export class CheckpointFile<T extends object> {
  constructor(
    private readonly files: ProjectFiles,
    readonly path: string,
    private readonly schema: z.ZodType<T>,
  ) {}

  async read(): Promise<T | undefined> {
    const text = await this.files.read(this.path, MAX_BYTES.state);
    if (text === undefined) return undefined;
    const envelope = envelopeSchema.safeParse(tryParseJson(text)).data;
    if (envelope && envelope.format > FORMAT) {
      throw new ProblemError(
        'newer-format',
        `${this.path} is from a newer version of Deep Interview.`,
        'Update to open it.',
      );
    }
    const value = this.schema.safeParse(envelope).data;
    if (value) return value;
    throw new ProblemError(
      'damaged-file',
      `${this.path} is damaged.`,
      'Repair it, or delete it to start afresh.',
    );
  }

  write(value: T): Promise<void> {
    return this.files.write(
      this.path,
      `${JSON.stringify({ format: FORMAT, ...value }, null, 2)}\n`,
    );
  }
}
