import type { ItemView } from '../../src/interview/view-schema';

export interface TreeRow {
  item: ItemView;
  depth: number;
}

/** The items that wait on this one, directly or through others. */
export function findDependentItems(ledger: readonly ItemView[], itemId: string): ItemView[] {
  const found = new Set([itemId]);
  for (const id of found) {
    for (const item of ledger) if (item.dependsOn.includes(id)) found.add(item.id);
  }
  return ledger.filter(({ id }) => id !== itemId && found.has(id));
}

/** Every item once, under the last of its prerequisites. */
export function buildDependencyTree(ledger: readonly ItemView[]): TreeRow[] {
  const known = new Set(ledger.map(({ id }) => id));
  const parents = ledger.map(({ dependsOn }) => dependsOn.findLast((id) => known.has(id)));
  const branches = new Map<string, TreeRow>();
  const add = (item: ItemView, depth: number): void => {
    if (branches.has(item.id)) return;
    branches.set(item.id, { item, depth });
    for (const child of ledger.filter((_, index) => parents[index] === item.id))
      add(child, depth + 1);
  };
  const roots = ledger.filter((_, index) => parents[index] === undefined);
  // A cycle in a hand-edited state file has no root, and is still listed.
  for (const item of [...roots, ...ledger]) add(item, 0);
  return [...branches.values()];
}
