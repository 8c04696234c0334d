const { setTimeout: pause } = require('node:timers/promises');

/** Asks until there is an answer, and returns it. */
exports.until = async (wanted, ask) => {
  for (let tries = 0; tries < 300; tries++) {
    const answer = await ask();
    if (answer) return answer;
    await pause(100);
  }
  throw new Error(`Gave up waiting for ${wanted}.`);
};
