import { removeOmcMirror } from '../../storage/omc-state';
import type { Project } from '../project';

/** Deletes an interview's questions and answers. Its spec, and what was made from that, stay. */
export async function removeInterview({ store, files }: Project, id: string): Promise<void> {
  // An unknown id is an error, and so is a damaged file, which may be worth mending.
  await store.load(id);
  await store.remove(id);
  await removeOmcMirror(files, id);
}
