import type { Nodes } from "../benchmarks/nearest.ts";
import type { LabelSearch } from "../inputs/node-labels.ts";
import { inputText, npmPeer, serve, setting } from "./serve.ts";

/** `leven` gives up at `maxDistance`; `fastest-levenshtein` has no such option. */
type Distance = (left: string, right: string, options: { maxDistance: number }) => number;

const { peer, version } = npmPeer<{ distance?: Distance; default: Distance }>(setting);
const distance = peer.distance ?? peer.default;
const { labels, queries }: LabelSearch = JSON.parse(inputText());

function scan(query: string): number {
  const best = { index: 0, maxDistance: Number.MAX_SAFE_INTEGER };
  for (let index = 0; index < labels.length; index++) {
    const label = labels[index]!;
    // Strings are at least as far apart as their lengths.
    if (Math.abs(label.length - query.length) >= best.maxDistance) continue;
    const found = distance(query, label, best);
    if (found < best.maxDistance) Object.assign(best, { index, maxDistance: found });
  }
  return best.index;
}

await serve({ version, run: () => queries.map(scan), answer: (nodes): Nodes => nodes });
