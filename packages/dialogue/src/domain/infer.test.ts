import { readFileSync } from "node:fs";
import { parseActs } from "@turnwise/core-types";
import { describe, expect, it } from "vitest";
import { script } from "../testing/script.ts";
import { groupOf, systemRole } from "./domain.ts";
import { inferDomain } from "./infer.ts";
import { domainJsonSchema, parseDomain } from "./schema.ts";
import { subtaskOf } from "./subtasks.ts";

describe("an inferred domain", () => {
  it("places act types by their names, whatever a framework puts round them", () => {
    const domain = inferDomain([
      script(
        "a",
        "S utter_greet & canthelp.no_route & Confirmación & frobnicate",
        "U thank_you & general.bye",
      ),
    ]);
    expect(domain.systemRoles).toEqual({
      utter_greet: "greeting",
      "canthelp.no_route": "no-result",
      confirmación: "explicit-confirmation",
    });
    expect(domain.userRoles).toEqual({ thank_you: "thanks", "general.bye": "closing" });
  });

  it("places a type of unknown name by what its slots hold", () => {
    const domain = inferDomain([script("a", "S frage(ziel)", "U sage(ziel=bonn) & wissen(preis)")]);
    expect([domain.systemRoles, domain.userRoles]).toEqual([
      { frage: "request" },
      { sage: "inform", wissen: "request" },
    ]);
  });

  it("groups dotted slots only under a slot that is used alone", () => {
    const domain = inferDomain([script("a", "S request(time)", "U inform(time.hour=8, hotel.area=east)")]);
    expect([groupOf(domain, "time.hour"), groupOf(domain, "hotel.area")]).toEqual(["time", "hotel.area"]);
  });

  it("takes names such as constructor for plain names", () => {
    const domain = inferDomain([script("a", "S __proto__(x) & constructor")]);
    expect(parseActs("__proto__ & constructor").map((act) => systemRole(domain, act))).toEqual([
      "request",
      undefined,
    ]);
  });

  it("gives way to a domain file, one entry at a time", () => {
    const overrides = parseDomain({
      systemRoles: { " Frobnicate": "result" },
      subtasks: { hello: "small talk" },
    });
    const domain = inferDomain([script("a", "S hello & frobnicate")], overrides);
    expect(domain.systemRoles).toEqual({ hello: "greeting", frobnicate: "result" });
    expect(subtaskOf(domain, { acts: parseActs("hello") })).toBe("small talk");
  });
});

describe("a domain file", () => {
  it("is refused with the field and the allowed roles", () => {
    expect(() => parseDomain({ userRoles: { ja: "agree" } })).toThrow(
      /userRoles\.ja: expected .*"yes".*got "agree"/,
    );
    expect(() => parseDomain({ roles: {} })).toThrow("roles");
  });

  it("has a current JSON Schema", () => {
    expect(JSON.parse(readFileSync(new URL("../../schema/domain.json", import.meta.url), "utf8"))).toEqual(
      domainJsonSchema(),
    );
  });
});

describe("a turn's subtask", () => {
  const examples = [
    ["hello & request(from)", "welcome"],
    ["impl-conf(from=a) & request(to) & example(to=b)", "ask_for_attribute"],
    ["expl-conf(from=a)", "confirm_attribute"],
    ["expl-conf(from=a, to=b)", "confirm_query"],
    ["wait", "looking_up_database"],
    ["offer(name=x) & reqmore", "provide_results"],
    ["reqmore", "ask_for_query"],
    ["sorry & example(to=b)", "provide_instructions"],
    ["canthelp(to=b) & request(to)", "query_error"],
    ["bye", "goodbye"],
  ];
  const domain = inferDomain([script("a", ...examples.map(([acts]) => `S ${acts}`))]);

  it.each(examples)("of %s is %s", (acts, subtask) => {
    expect(subtaskOf(domain, { acts: parseActs(acts) })).toBe(subtask);
  });

  it("is the corpus's own label where it has one", () => {
    expect(subtaskOf(domain, { acts: parseActs("bye"), subtask: "wrap-up" })).toBe("wrap-up");
  });
});
