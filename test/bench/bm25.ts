const K1 = 1.2;
const B = 0.75;

function tokensOf(text: string): string[] {
  return (
    text
      .replace(/([a-z\d])([A-Z])/g, '$1 $2')
      .toLowerCase()
      .match(/[a-z\d]{2,}/g) ?? []
  );
}

/** Plain BM25 over each file's path and text, with identifiers split. The best path comes first. */
export function bm25(files: { path: string; text: string }[]): (idea: string) => string[] {
  const documents = files.map(({ path, text }) => {
    const tokens = tokensOf(`${path} ${text}`);
    const counts = new Map<string, number>();
    for (const token of tokens) counts.set(token, (counts.get(token) ?? 0) + 1);
    return { path, counts, length: tokens.length };
  });
  const usualLength = documents.reduce((sum, { length }) => sum + length, 0) / documents.length;
  return (idea) => {
    const scores = new Map<string, number>();
    for (const token of new Set(tokensOf(idea))) {
      const holders = documents.filter(({ counts }) => counts.has(token));
      const idf = Math.log(1 + (documents.length - holders.length + 0.5) / (holders.length + 0.5));
      for (const { path, counts, length } of holders) {
        const count = counts.get(token) ?? 0;
        const score =
          (idf * count * (K1 + 1)) / (count + K1 * (1 - B + (B * length) / usualLength));
        scores.set(path, (scores.get(path) ?? 0) + score);
      }
    }
    return [...scores].sort((a, b) => b[1] - a[1]).map(([path]) => path);
  };
}
