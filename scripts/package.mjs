import path from 'node:path';
import { build, fail, installDependencies, manifest, root } from './project.mjs';
import { writeVsix } from './vsix.mjs';

const file = process.env.DEEP_INTERVIEW_VSIX || `${manifest.name}-${manifest.version}.vsix`;

installDependencies();
build();
await writeVsix(root, path.resolve(root, file)).catch((error) => fail(error.message));
