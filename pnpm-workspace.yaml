packages:
  - apps/*
  - packages/*
  - tooling/*

engineStrict: true
onlyBuiltDependencies:
  - esbuild
ignoredBuiltDependencies:
  - msgpackr-extract

# The newest releases of several of these need Node 22, so versions are exact.
# The root package.json spells its own out, since npm reads it when installing from a git URL.
catalog:
  "@dagrejs/dagre": 3.1.5
  "@hono/node-server": 2.1.13
  "@types/node": ^20.19.0
  "@types/papaparse": ^5.3.16
  "@types/pidusage": 2.0.5
  "@types/which": 3.0.4
  "@xmldom/xmldom": 0.9.12
  assemblyscript: 0.28.20
  axe-core: 4.14.1
  bullmq: 6.9.0
  comlink: 4.4.2
  commander: 14.0.3
  esbuild: 0.28.2
  fast-check: 4.11.1
  fflate: 0.8.4
  flatqueue: 3.1.0
  hono: 4.13.28
  modern-tar: 0.8.7
  ioredis: 6.2.0
  papaparse: 5.7.2
  pidusage: 4.1.0
  piscina: 5.4.0
  playwright-core: 1.66.1
  preact: 11.3.0
  publint: 0.3.25
  pure-rand: 8.4.2
  rimraf: 6.0.1
  simple-statistics: 8.0.0
  signal-exit: 4.1.0
  tsx: 4.23.18
  typescript: 7.1.2
  vega: 6.4.0
  vega-lite: 6.4.3
  vitepress: 1.6.4
  vitest: 4.1.12
  vue: 3.5.49
  which: 5.0.0
  zod: 4.6.7
