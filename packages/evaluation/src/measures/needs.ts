import type { Speaker } from "@turnwise/core-types";
import type { Domain, SystemRole } from "@turnwise/dialogue";
import type { Profile } from "./profile.ts";

/** What a measure cannot do without. Where it is missing, a figure of 0 would be a statement about the logs' labels. */
export interface Need {
  /** To follow "needs". */
  readonly what: string;
  isMet(profiles: readonly Profile[], domain: Domain): boolean;
}

const OR = new Intl.ListFormat("en-GB", { type: "disjunction" });
const AND = new Intl.ListFormat("en-GB");

export function someDialogue(what: string, test: (profile: Profile) => boolean): Need {
  return { what, isMet: (profiles) => profiles.some(test) };
}

export function actsOn(side: Speaker): Need {
  return someDialogue(`${side} turns with \`acts\``, ({ actionsByType }) => actionsByType[side].length > 0);
}

/** Any one of the roles will do. */
export function systemRoleAmong(roles: readonly SystemRole[]): Need {
  return {
    what: `a system act with the role ${OR.format(roles.map((role) => `"${role}"`))}; a domain file can name one`,
    isMet: (_, { systemRoles }) => Object.values(systemRoles).some((role) => roles.includes(role)),
  };
}

/** One sentence for each thing that is missing, with the titles of all that lack it. */
export function lackSentences(lacks: readonly (readonly [title: string, what: string])[]): string[] {
  return [...new Set(lacks.map(([, what]) => what))].map((what) => {
    const titles = [...new Set(lacks.filter(([, other]) => other === what).map(([title]) => title))];
    return `${AND.format(titles)} ${titles.length === 1 ? "needs" : "need"} ${what}.`;
  });
}
