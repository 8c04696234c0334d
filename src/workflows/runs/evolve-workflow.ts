import { createPatch } from 'diff';
import { OMC_PATHS } from '../../common/omc-paths';
import { plural } from '../../common/text-helpers';
import type { Model } from '../../models/model-port';
import { failureReasons } from '../../runs/evaluation-result';
import { nextGeneration } from '../../runs/next-generation';
import {
  type EvolutionStatus,
  getEvolutionStatus,
  MAX_GENERATIONS,
  ontologySimilarity,
} from '../../runs/ontology-similarity';
import type { RunProgress } from '../../runs/run-progress';
import type { RunState } from '../../runs/run-state';
import { withOrigin } from '../../specs/editing/evolve-edits';
import { codeSpan } from '../../specs/markdown-builder';
import { parseMarkdownSpec } from '../../specs/parser/parse-markdown-spec';
import { hasSameRequirements } from '../../specs/spec-digest';
import type { FrontEnd } from '../front-end';
import { modelRequiredError } from '../interviews/choose-interviewer';
import { type LoadedSpec, loadSpec } from '../load-spec';
import { maskedModel } from '../mask-user-text';
import type { Procedure } from '../procedure';
import type { Project } from '../project';
import {
  type EvolutionState,
  evolutionStateFile,
  loadEvolutionState,
  loadLatestGeneration,
} from './evolution-state';
import { checkMayRun, type RunConfig } from './run-config';
import { type RunContext, startRunProcedure } from './run-context';
import { openRunMasker } from './run-masking';
import { loadRunSubject, type RunSubject, specSlug } from './run-subject';
import { runSpec } from './run-workflow';

const ENDINGS: Record<Exclude<EvolutionStatus, 'going'>, string> = {
  converged: 'The spec converged',
  oscillating: 'The spec went back to an earlier form, and did not converge,',
  exhausted: `The spec did not converge within ${MAX_GENERATIONS} generations, and stopped`,
};

/** Every generation is kept, those of earlier evolutions too. */
async function saveGeneration({ files }: Project, name: string, text: string): Promise<string> {
  for (let number = 1; ; number++) {
    const path = OMC_PATHS.generation(name, number);
    if (await files.create(path, text)) return path;
  }
}

function evolutionOutcome(
  course: keyof typeof ENDINGS,
  { generations, evaluation }: EvolutionState,
): RunProgress['outcome'] {
  const hasFailed = evaluation?.passed === false;
  const unmet = hasFailed ? ['Its last run did not pass.', ...failureReasons(evaluation)] : [];
  const ending = `${ENDINGS[course]} after ${plural(generations.length, 'generation')}.`;
  return { passed: course === 'converged' && !hasFailed, cause: [ending, ...unmet].join(' ') };
}

interface Evolution {
  project: Project;
  first: LoadedSpec;
  model: Model;
  context: RunContext;
}

async function withNextGeneration(
  { project, first, model, context }: Evolution,
  current: LoadedSpec,
  state: EvolutionState,
): Promise<EvolutionState> {
  const { generations, ontologies, evaluation } = state;
  const number = generations.length + 1;
  context.onProgress(`Working out generation ${number}`);
  // A run may have added clarifications, which the next generation inherits.
  const before = { ...current.spec, body: (await loadSpec(project, current.path)).spec.body };
  const { body, entities, wonder } = await nextGeneration(
    { spec: before, evaluation },
    model,
    context,
  );
  const origin = `Evolved from: ${codeSpan(first.path)}`;
  const text = withOrigin(body, before, origin);
  const path = await saveGeneration(project, specSlug(first), text);
  const old = withOrigin(before.body, before, origin);
  const patch = createPatch(path, old, text, undefined, undefined, { context: 2 });
  const diff = patch.split('\n').slice(4).join('\n');
  const likeness = ontologySimilarity(before.entities, entities);
  return {
    ...state,
    generations: [...generations, { number, path, wonder, diff, similarity: likeness }],
    ontologies: [...ontologies, entities],
    // Building the same requirements again would show nothing new.
    evaluation: hasSameRequirements(parseMarkdownSpec(text), parseMarkdownSpec(old))
      ? evaluation
      : null,
  };
}

async function evolve(
  evolution: Evolution,
  build: ((spec: LoadedSpec) => Promise<RunState>) | null,
): Promise<void> {
  const { project, first, context } = evolution;
  const file = evolutionStateFile(project, first);
  let state = await loadEvolutionState(project, first);
  if (!build) state.evaluation = null;
  for (;;) {
    context.show({ generations: state.generations });
    const current = await loadLatestGeneration(project, first, state);
    if (build && !state.evaluation) {
      state = { ...state, evaluation: (await build(current)).evaluation };
      await file.write(state);
    }
    const course = getEvolutionStatus([first.spec.entities, ...state.ontologies]);
    if (course !== 'going') {
      await project.files.remove(file.path);
      context.show({ outcome: evolutionOutcome(course, state) });
      return;
    }
    state = await withNextGeneration(evolution, current, state);
    await file.write(state);
  }
}

/**
 * Evolves a spec until its ontology settles, going on from an unfinished evolution of it. With no
 * terms nothing is run, and only the ontology evolves.
 */
export async function startEvolution(
  project: Project,
  frontEnd: FrontEnd,
  subject: RunSubject,
  config: RunConfig | null,
): Promise<Procedure<RunProgress>> {
  if (config) checkMayRun(project);
  const first = await loadRunSubject(project, subject);
  const head = { activity: 'evolve', title: first.spec.title, subject: first.path } as const;
  return startRunProcedure(project, frontEnd, head, async (context) => {
    const model = (await frontEnd.models())?.model;
    if (!model) throw modelRequiredError('Evolving a spec');
    const masked = maskedModel(model, await openRunMasker(project, config?.commands));
    await evolve(
      { project, first, model: masked, context },
      config && ((spec) => runSpec(project, frontEnd, spec, config, context)),
    );
  });
}
