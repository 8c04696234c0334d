import * as z from 'zod';
import { OMC_PATHS } from '../../common/omc-paths';
import { ProblemError } from '../../common/problem-error';
import { entitySchema } from '../../interview/clarity/entity-ontology';
import { evaluationSchema } from '../../runs/evaluation-result';
import { generationSchema } from '../../runs/run-progress';
import { matchesDigest, specDigest } from '../../specs/spec-digest';
import { CheckpointFile } from '../../storage/checkpoint-file';
import { loadSpecInProject, type LoadedSpec } from '../load-spec';
import type { Project } from '../project';
import { specSlug } from './run-subject';

const evolutionStateSchema = z.object({
  spec: z.string(),
  digest: z.string(),
  generations: z.array(generationSchema),
  /** One for each generation. Its Markdown does not give the fields' descriptions back. */
  ontologies: z.array(z.array(entitySchema)),
  /** Of the latest requirements. Null until they have been built. */
  evaluation: evaluationSchema.nullable(),
});
/** How far an unfinished evolution has come. */
export type EvolutionState = z.infer<typeof evolutionStateSchema>;

export function evolutionStateFile(
  { files }: Project,
  first: LoadedSpec,
): CheckpointFile<EvolutionState> {
  return new CheckpointFile(files, OMC_PATHS.evolutionState(specSlug(first)), evolutionStateSchema);
}

/** The last generation as it is on disk, or the first spec if there is none yet. */
export async function loadLatestGeneration(
  project: Project,
  first: LoadedSpec,
  { generations, ontologies }: EvolutionState,
): Promise<LoadedSpec> {
  const [last, entities] = [generations.at(-1), ontologies.at(-1)];
  if (!last || !entities) return first;
  const loaded = await loadSpecInProject(project, last.path);
  if (loaded) return { ...loaded, spec: { ...loaded.spec, entities } };
  throw new ProblemError(
    'file-not-found',
    `${last.path} is gone.`,
    'Restore it, or retry to start afresh.',
  );
}

/** The saved one, unless the spec has changed since or its last generation is gone. */
export async function loadEvolutionState(
  project: Project,
  first: LoadedSpec,
): Promise<EvolutionState> {
  const saved = await evolutionStateFile(project, first).read();
  const origin = { spec: first.path, digest: specDigest(first.spec) };
  const fits = saved?.spec === origin.spec && matchesDigest(first.spec, saved.digest);
  const last = saved?.generations.at(-1);
  if (fits && (!last || (await loadSpecInProject(project, last.path)))) return saved;
  return { ...origin, generations: [], ontologies: [], evaluation: null };
}
