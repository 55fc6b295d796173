import type { SystemRole, UserRole } from "./roles.ts";

type Lexicon<Role extends string> = ReadonlyMap<string, Role>;

function lexiconOf<Role extends string>(namesByRole: Partial<Record<Role, string>>): Lexicon<Role> {
  const entries = Object.entries(namesByRole) as [Role, string][];
  return new Map(entries.flatMap(([role, names]) => names.split(" ").map((name) => [name, role])));
}

const GREETINGS = "hello hi greet greeting welcome welcomemsg opening apertura";
const CLOSINGS = "bye goodbye closing close farewell hangup cierre";
const RESTARTS = "restart startover reset";

const SYSTEM_NAMES = lexiconOf<SystemRole>({
  greeting: GREETINGS,
  request: "request ask query question elicit pregunta",
  "explicit-confirmation":
    "explconf explicitconfirm explicitconfirmation confirm confirmation verify confirmacion",
  "implicit-confirmation": "implconf implicitconfirm implicitconfirmation",
  select: "select choose disambiguate",
  result:
    "offer inform result results recommend schedule answer tell book booked offerbooked notifysuccess respuesta",
  "no-result": "canthelp nooffer nobook noresult noresults notfound notifyfailure",
  apology:
    "sorry apology apologize repeat notunderstood nomatch noinput fallback askrephrase outofscope noentendido",
  instruction: "example help instruction instructions hint",
  status: "ack acknowledge ok wait waiting status lookup searching morebuses espera",
  restart: RESTARTS,
  undo: "goback undo",
  "anything-else": "reqmore anythingelse askwhatelse newquery offerintent offerbook nuevaconsulta",
  closing: CLOSINGS,
  other: "undefined indefinida",
});

const USER_NAMES = lexiconOf<UserRole>({
  greeting: GREETINGS,
  inform: "inform provide answer respuesta",
  request: "request ask question pregunta",
  yes: "affirm affirmation yes accept acceptance agree select afirmacion",
  no: "negate negation no deny reject rejection negacion",
  check: "confirm",
  alternatives: "reqalts requestalts reqmore next nextbus previous prevbus",
  repeat: "repeat",
  restart: RESTARTS,
  undo: "goback undo",
  help: "help tellchoices",
  thanks: "thankyou thanks thank",
  "not-understood": "null notunderstood nlufallback fallback nomatch outofscope noentendido",
  closing: CLOSINGS,
  other: "ack undefined indefinida",
});

/** Words that frameworks put before a name, and that say nothing of its role. */
const PREFIXES = new Set(["utter", "action", "default", "general", "sys", "system", "user", "intent"]);

/** The role of the longest start of the name that is known: `canthelp.no_connection` is a `canthelp`. */
function roleByName<Role extends string>(lexicon: Lexicon<Role>, type: string): Role | undefined {
  const words = type
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .split(/[^\p{L}\p{N}]+/u);
  while (words.length > 1 && PREFIXES.has(words[0]!)) words.shift();
  for (let count = words.length; count > 0; count--) {
    const role = lexicon.get(words.slice(0, count).join(""));
    if (role !== undefined) return role;
  }
  return undefined;
}

export function systemRoleByName(type: string): SystemRole | undefined {
  return roleByName(SYSTEM_NAMES, type);
}

export function userRoleByName(type: string): UserRole | undefined {
  return roleByName(USER_NAMES, type);
}
