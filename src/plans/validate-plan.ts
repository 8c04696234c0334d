import type { Spec } from '../specs/spec-types';
import type { Workspace } from '../workspace/workspace-reader';
import type { Plan } from './plan-schema';

function validateShape({ principles, drivers, options }: Plan): string[] {
  const isWeighed = options.every(({ pros, cons }) => pros.length > 0 && cons.length > 0);
  return [
    (principles.length < 3 || principles.length > 5) && 'It needs 3 to 5 principles.',
    drivers.length !== 3 && 'It needs exactly 3 decision drivers.',
    (options.length < 2 || !isWeighed) && 'It needs at least 2 options, each with pros and cons.',
  ].filter((fault) => fault !== false);
}

function validateCoverage({ steps }: Plan, spec: Spec): string[] {
  const ids = spec.criteria.map(({ id }) => id);
  const served = new Set(steps.flatMap((step) => step.criteria));
  return [
    ...ids.filter((id) => !served.has(id)).map((id) => `No step serves ${id}.`),
    ...steps.flatMap(({ criteria }, index) => [
      ...(criteria.length === 0 ? [`Step ${index + 1} serves no criterion.`] : []),
      ...criteria
        .filter((id) => !ids.includes(id))
        .map((id) => `Step ${index + 1} names ${id}, which the spec does not have.`),
    ]),
  ];
}

async function validateFiles({ steps }: Plan, workspace: Workspace): Promise<string[]> {
  const files = steps.flatMap((step) => step.files);
  const created = new Set(files.filter(({ isNew }) => isNew).map(({ path }) => path));
  const faults: string[] = [];
  for (const path of new Set(files.map((file) => file.path))) {
    const file = await workspace.read(path);
    const skipped = 'skipped' in file ? file.skipped : undefined;
    if (skipped === 'outside') faults.push(`${path} is outside the workspace.`);
    else if (created.has(path) && skipped !== 'missing')
      faults.push(`${path} is marked new, but exists.`);
    else if (!created.has(path) && skipped === 'missing') {
      faults.push(`${path} does not exist, and is not marked new.`);
    }
  }
  return faults;
}

/** What no reviewer's approval can excuse. */
export async function validatePlan(
  plan: Plan,
  spec: Spec,
  workspace: Workspace,
): Promise<string[]> {
  return [
    ...validateShape(plan),
    ...validateCoverage(plan, spec),
    ...(await validateFiles(plan, workspace)),
  ];
}
