import * as z from 'zod';
import type { ImportedComponent } from '../interview/ledger/import-rounds';

const text = z.string().catch('');
const componentSchema = z.union([
  z.string().transform((name) => ({ id: '', name, description: '', status: '' })),
  z.object({ id: text, name: text, description: text, status: text }),
]);
const topologySchema = z
  .object({
    components: z.array(componentSchema).catch([]),
    deferrals: z.array(z.object({ component_id: text, reason: text })).catch([]),
  })
  .catch({ components: [], deferrals: [] });

/** The parts of the idea, from the `topology` of oh-my-claudecode's state. */
export function parseOmcComponents(topology: unknown): ImportedComponent[] {
  const { components, deferrals } = topologySchema.parse(topology);
  return components
    .map(({ id, name, description, status }) => {
      const reason = deferrals.find((each) => id !== '' && each.component_id === id)?.reason;
      return {
        name: name || id,
        description,
        deferral: reason ?? (status === 'deferred' ? '' : null),
      };
    })
    .filter(({ name }) => name !== '');
}
