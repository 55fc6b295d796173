import { foldValue } from "@turnwise/core-types";
import { entriesOf } from "@turnwise/corpus";
import { checked } from "@turnwise/numerics";
import * as z from "zod";
import type { Domain } from "./domain.ts";
import { SYSTEM_ROLES, USER_ROLES } from "./roles.ts";

const name = z.string().trim().min(1).overwrite(foldValue);

type TableOf = <Value>(value: z.ZodType<Value>) => z.ZodType<Record<string, Value>>;

function schemaWith(tableOf: TableOf) {
  const table = <Value>(value: z.ZodType<Value>, description: string) =>
    tableOf(value).optional().describe(description);
  return z.strictObject({
    $schema: z.string().optional(),
    name: z.string().optional().describe("What reports call the domain."),
    systemRoles: table(z.enum(SYSTEM_ROLES), "The role of each system act type."),
    userRoles: table(z.enum(USER_ROLES), "The role of each user act type."),
    slotGroups: table(
      name,
      "The group of each slot that is part of a larger thing, as time.hour is of time.",
    ),
    subtasks: table(
      z.string().min(1),
      "The subtask that a system act type serves, where its role does not tell.",
    ),
    columns: table(name, "The database column of each slot that is named differently there."),
    dontCare: z
      .array(z.string().overwrite(foldValue))
      .optional()
      .describe("Values by which a caller leaves a slot open."),
    nameSlot: name.optional().describe("The slot that names the row on offer."),
    commandSlot: name
      .optional()
      .describe("A pseudo-slot whose value is a command, as in example(act=goback)."),
    askedSlot: name
      .optional()
      .describe("A pseudo-slot for whichever slot the system asked about, as in inform(this=any)."),
  });
}

/** Checks a domain file's contents. Whatever it leaves out is inferred from the corpus. */
export function parseDomain(json: unknown): Partial<Domain> {
  const schema = schemaWith((value) =>
    entriesOf(value).transform((entries) =>
      Object.fromEntries(entries.map(([key, each]) => [foldValue(key), each])),
    ),
  );
  const { $schema: _, ...domain } = checked(schema, json);
  return domain;
}

/** The JSON Schema of a domain file. */
export function domainJsonSchema(): unknown {
  const schema = schemaWith((value) => z.record(z.string(), value)).meta({ title: "Turnwise domain" });
  return z.toJSONSchema(schema, { io: "input" });
}
