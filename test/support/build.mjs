import { execFileSync } from 'node:child_process';

/** The terminal's tests run the program as it ships. */
export default function build() {
  execFileSync(process.execPath, ['esbuild.config.mjs'], { stdio: 'inherit' });
}
