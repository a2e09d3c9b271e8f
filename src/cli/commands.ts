/** Each command is the module of its name in this folder. */
export const COMMANDS: Readonly<Record<string, string>> = {
  bench: 'Run strategies on boards, cross-check them, and print time and node counts',
  verify: 'Check that every answer is legal and optimal',
  solve: 'Solve boards with one strategy',
  generate: 'Print boards',
  list: 'Show strategies, heuristics and suites',
  audit: 'Check a heuristic against true distances',
  check: 'Run a stored experiment again, and fail on a regression',
  compare: 'Compare two stored runs',
  report: 'Turn a stored run into HTML, Markdown, CSV, LaTeX or an SVG plot',
  merge: 'Join the shards of one experiment',
  tables: 'Build, list, verify or clean cached pattern databases',
  play: 'Serve the picture puzzle to your browser',
};
