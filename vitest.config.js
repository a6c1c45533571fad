export default {
  test: { include: ['test/**/*.test.js'], setupFiles: ['test/support/seed.js'], testTimeout: 60_000 },
};
