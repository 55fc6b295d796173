import type { Domain } from "./domain.ts";
import type { Inventory } from "./inventory.ts";

interface BuiltInDomain {
  /** The domain is recognised in a corpus that uses all of these act types and slots. */
  readonly signature: readonly string[];
  readonly facts: Partial<Domain>;
}

function groupsOf(partsByGroup: Record<string, string>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(partsByGroup).flatMap(([group, parts]) =>
      parts.split(" ").map((part) => [`${group}.${part}`, group]),
    ),
  );
}

const PLACE = "desc stop neighborhood monument";

/** What names alone do not tell of the public corpora. */
const BUILT_IN: readonly BuiltInDomain[] = [
  {
    signature: ["request", "route", "from.desc"],
    facts: {
      name: "letsgo",
      commandSlot: "act",
      slotGroups: groupsOf({
        from: PLACE,
        to: PLACE,
        date: "day absmonth absday relweek",
        time: "hour minute ampm arriveleave rel",
      }),
    },
  },
  {
    signature: ["welcomemsg", "offer", "name"],
    facts: { name: "dstc2", askedSlot: "this", columns: { addr: "address" } },
  },
  {
    signature: ["apertura", "nueva_consulta", "respuesta"],
    facts: { name: "dihana" },
  },
];

export function builtInFacts({ system, user }: Inventory): Partial<Domain> {
  const isUsed = (name: string): boolean =>
    [system.types, system.slots, user.types, user.slots].some((names) => names.has(name));
  return BUILT_IN.find(({ signature }) => signature.every(isUsed))?.facts ?? {};
}
