import FlatQueue from "flatqueue";
import { DistanceColumns } from "./distance-columns.ts";
import { buildLabelTrie, type LabelTrie } from "./label-trie.ts";

export interface Match {
  readonly index: number;
  /** Levenshtein distance, in UTF-16 code units. */
  readonly distance: number;
}

/** These bound the memory that remembered queries take. */
const MOST_QUERIES = 20_000;
const MOST_MATCHES = 32;

/**
 * Finds the label at the least edit distance from a query: the very one that a scan from the first would.
 *
 * @example new NearestIndex(["kitten", "mitten"]).nearest("sitting") // { index: 0, distance: 3 }
 */
export class NearestIndex {
  readonly #trie: LabelTrie | undefined;
  readonly #size: number;
  /** The start of each recent query's ranking. */
  readonly #rankings = new Map<string, readonly Match[]>();

  constructor(labels: readonly string[]) {
    this.#size = labels.length;
    this.#trie = labels.length > 0 ? buildLabelTrie(labels) : undefined;
  }

  /** The nearest label among those accepted, with ties to the first. `undefined` if there is none. */
  nearest(query: string, accepts: (index: number) => boolean = () => true): Match | undefined {
    const remembered = this.#rankings.get(query) ?? [];
    const known = remembered.find(({ index }) => accepts(index));
    if (known !== undefined || remembered.length === this.#size) return known;
    const ranking: Match[] = [];
    if (this.#rankings.size === MOST_QUERIES) this.#rankings.clear();
    this.#rankings.set(query, ranking);
    const columns = new DistanceColumns(this.#trie!, query);
    const found = this.#search(columns, (match) => {
      if (ranking.length < MOST_MATCHES) ranking.push(match);
      return accepts(match.index);
    });
    columns.release();
    return found;
  }

  /** A* over the trie. Branches leave the queue by lower bound and then by index, so labels do too. */
  #search(columns: DistanceColumns, stopsAt: (match: Match) => boolean): Match | undefined {
    const { childStart, first } = this.#trie!;
    const branchOfColumn = [0];
    const queue = new FlatQueue<number>();
    const enter = (branch: number, parent: number): void => {
      const column = columns.extend(parent, branch);
      branchOfColumn.push(branch);
      queue.push(column, columns.lowerBound(column, branch) * this.#size + first[branch]!);
    };
    enter(0, 0);
    while (queue.length > 0) {
      const rank = queue.peekValue()!;
      const column = queue.pop()!;
      const branch = branchOfColumn[column]!;
      if (childStart[branch] === childStart[branch + 1]) {
        const match = { index: first[branch]!, distance: Math.floor(rank / this.#size) };
        if (stopsAt(match)) return match;
      }
      for (let child = childStart[branch]!; child < childStart[branch + 1]!; child++) enter(child, column);
    }
    return undefined;
  }
}
