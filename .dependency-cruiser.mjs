/** What `npm run cycles` checks. */
export default {
  forbidden: [{ name: 'import-cycle', severity: 'error', from: {}, to: { circular: true } }],
  options: {
    includeOnly: '^(src|webview)/',
    // Reads the imports before TypeScript drops those that bring only types.
    tsPreCompilationDeps: true,
    skipAnalysisNotInRules: true,
  },
};
