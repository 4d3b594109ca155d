// These checks are slow, or install from the npm registry, so .ci/run starts them and `npm test` does not.
export default { test: { include: ["test/installed/*.check.js"], testTimeout: 900_000, hookTimeout: 900_000 } };
