const { readdirSync } = require('node:fs');
const path = require('node:path');

/** The editor calls this inside its extension host, and fails the run if it rejects. */
exports.run = async () => {
  const { default: Mocha } = await import('mocha');
  const mocha = new Mocha({ timeout: 60_000, color: false, failZero: true });
  if (process.env.DEEP_INTERVIEW_HOST_GREP) mocha.grep(process.env.DEEP_INTERVIEW_HOST_GREP);
  for (const file of readdirSync(__dirname)) {
    if (file.endsWith('.test.cjs')) mocha.addFile(path.join(__dirname, file));
  }
  const failures = await new Promise((resolve) => mocha.run(resolve));
  if (failures > 0) throw new Error(`Failed in the extension host: ${failures}.`);
};
