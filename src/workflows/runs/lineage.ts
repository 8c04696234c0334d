import * as z from 'zod';
import { OMC_PATHS } from '../../common/omc-paths';
import { entitySchema } from '../../interview/clarity/ontology';
import { ProblemError } from '../../interview/problem';
import { evaluationSchema } from '../../runs/evaluation';
import { generationSchema } from '../../runs/progress';
import { specDigest } from '../../specs/digest';
import { Checkpoint } from '../../storage/checkpoint';
import type { Project } from '../project';
import { loadInside, type LoadedSpec } from '../specs';
import { nameOf } from './subject';

const lineageSchema = z.object({
  spec: z.string(),
  digest: z.string(),
  generations: z.array(generationSchema),
  /** One for each generation. Its Markdown does not give the fields' descriptions back. */
  ontologies: z.array(z.array(entitySchema)),
  /** Of the latest requirements. Null until they have been built. */
  evaluation: evaluationSchema.nullable(),
});
/** How far an unfinished evolution has come. */
export type Lineage = z.infer<typeof lineageSchema>;

export function lineageFile({ files }: Project, first: LoadedSpec): Checkpoint<Lineage> {
  return new Checkpoint(files, OMC_PATHS.evolutionState(nameOf(first)), lineageSchema);
}

/** The last generation as it is on disk, or the first spec if there is none yet. */
export async function latestOf(
  project: Project,
  first: LoadedSpec,
  { generations, ontologies }: Lineage,
): Promise<LoadedSpec> {
  const [last, entities] = [generations.at(-1), ontologies.at(-1)];
  if (!last || !entities) return first;
  const loaded = await loadInside(project, last.path);
  if (loaded) return { ...loaded, spec: { ...loaded.spec, entities } };
  throw new ProblemError(
    'file-not-found',
    `${last.path} is gone.`,
    'Restore it, or retry to start afresh.',
  );
}

/** The saved one, unless the spec has changed since or its last generation is gone. */
export async function lineageOf(project: Project, first: LoadedSpec): Promise<Lineage> {
  const saved = await lineageFile(project, first).read();
  const origin = { spec: first.path, digest: specDigest(first.spec) };
  const fits = saved?.spec === origin.spec && saved.digest === origin.digest;
  const last = saved?.generations.at(-1);
  if (fits && (!last || (await loadInside(project, last.path)))) return saved;
  return { ...origin, generations: [], ontologies: [], evaluation: null };
}
