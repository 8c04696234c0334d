import { execFileSync } from 'node:child_process';
import { scratch } from '../storage/scratch';

export function git(cwd: string, ...args: string[]) {
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  execFileSync('git', [...author, '-c', 'commit.gpgSign=false', ...args], { cwd, stdio: 'ignore' });
}

/** A git repository with these files in one commit. */
export function repository(files: Parameters<typeof scratch>[0]) {
  const root = scratch(files);
  git(root, 'init');
  git(root, 'add', '.');
  git(root, 'commit', '-m', 'Begin');
  return root;
}
