import { type Act, actsOf, parseActs, type SlotEntry } from "@turnwise/core-types";
import { foldName } from "../../json/fields.ts";

/** The value of an attribute that a label says was given, since such labels do not hold the value itself. */
const GIVEN = "given";

const THREE_LEVELS = /^[(<]?([^:()<>=",]+):([^:()<>="]*):([^:()<>="]*)[)>]?$/;

function namesIn(level: string): string[] {
  return level
    .split(",")
    .map(foldName)
    .filter((each) => each !== "" && each !== "nil");
}

/** Dihana's `Question:Price:Day` (type, topics, attributes given) is `question(price, day=given)`. */
function threeLevelActs([, type, topics, attributes]: RegExpExecArray): Act[] {
  return actsOf(foldName(type!), [
    ...namesIn(topics!).map((topic): SlotEntry => [topic, null]),
    ...namesIn(attributes!).map((attribute): SlotEntry => [attribute, GIVEN]),
  ]);
}

/** Acts in the notation, a bare intent name, or three-level labels. */
export function parseActCell(cell: string): Act[] {
  const labels = cell.split(/&|[)>]\s*[(<]/).map((label) => THREE_LEVELS.exec(label.trim()));
  if (labels.every((label) => label !== null)) return labels.flatMap(threeLevelActs);
  return parseActs(cell);
}
