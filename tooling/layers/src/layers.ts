import { isBuiltin } from "node:module";

/** A package imports only from lower layers. */
const LAYERS: readonly (readonly string[])[] = [
  ["@turnwise/core-types"],
  ["@turnwise/numerics"],
  ["@turnwise/corpus", "@turnwise/bayesnet", "@turnwise/maxent", "@turnwise/mlp", "@turnwise/ipr-graph"],
  ["@turnwise/dialogue"],
  ["@turnwise/evaluation", "@turnwise/demo"],
  ["@turnwise/bot-test", "@turnwise/chat-page"],
  ["turnwise", "@turnwise/docs"],
];

const LAST_BROWSER_LAYER = 4;

export interface Import {
  readonly packageName: string;
  /** The importing file, from its package's folder, with forward slashes. */
  readonly file: string;
  readonly specifier: string;
}

function layerOf(packageName: string): number {
  return LAYERS.findIndex((layer) => layer.includes(packageName));
}

/** Why an import breaks the layers, if it does. */
export function violationOf({ packageName, file, specifier }: Import): string | undefined {
  const layer = layerOf(packageName);
  if (layer < 0) return `${packageName} has no layer`;

  if (specifier.startsWith(".") && !new URL(specifier, `file:///own/${file}`).pathname.startsWith("/own/")) {
    return "a relative import leaves the package";
  }
  const target = /^(@turnwise\/[^/]+|turnwise)(\/|$)/.exec(specifier)?.[1];
  if (target !== undefined && (layerOf(target) < 0 || layerOf(target) >= layer)) {
    return `${target} is not in a layer below ${layer}`;
  }
  const needsNode = isBuiltin(specifier) || /\/node(\/|$)/.test(specifier);
  if (needsNode && layer <= LAST_BROWSER_LAYER && !file.startsWith("src/node/")) {
    return "only files under src/node may need Node, since the rest runs in a browser";
  }
  return undefined;
}
