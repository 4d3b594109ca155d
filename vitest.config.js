// Shared by every package, each of which runs it from its own folder against its built files.
export default {
  test: {
    include: ["test/**/*.test.js"],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    maxConcurrency: 4,
    server: { deps: { external: [/\/dist\//] } },
  },
};
