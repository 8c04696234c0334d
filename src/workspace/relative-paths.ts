import path from 'node:path';

/** The file's path from `root` with forward slashes, or undefined when it lies outside. */
export function relativePathInside(root: string, file: string): string | undefined {
  const relative = path.relative(root, file);
  const steps = relative.split(path.sep);
  return steps[0] === '..' || path.isAbsolute(relative) ? undefined : steps.join('/');
}

export function pathDepth(name: string): number {
  let depth = 0;
  for (let at = name.indexOf('/'); at !== -1; at = name.indexOf('/', at + 1)) depth++;
  return depth;
}
