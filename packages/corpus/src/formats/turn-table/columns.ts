import { InputError, type Speaker } from "@turnwise/core-types";
import { shown } from "@turnwise/numerics";

/** The headers that each column usually goes by, best first, as `headerKey` spells them. */
const USUAL_HEADERS = {
  dialogue:
    "dialogueid dialogid conversationid convid sessionid callid chatid threadid dialogue dialog conversation " +
    "session call chat senderid fileid id",
  speaker: "speaker role speakerrole party participant actor author sender from who side",
  text: "text utterance transcript transcription message content sentence body",
  acts: "acts dialogueacts dialogueact dialogacts dialogact act intent intents intentname label action da",
  heard: "heard predictedintent detectedintent recognizedintent nluintent",
  confidence: "confidence intentconfidence nluconfidence confidencescore conf score",
  start: "start starttime timestamp time createdat datetime begin",
  end: "end endtime stop",
  turn: "turn turnid turnindex turnnumber turnno",
  subtask: "subtask",
  split: "split datasplit",
} as const;

export type TurnColumn = keyof typeof USUAL_HEADERS;

export const TURN_COLUMNS = Object.keys(USUAL_HEADERS) as readonly TurnColumn[];

const USUAL_SPEAKERS: Readonly<Record<Speaker, string>> = {
  system: "system sys s machine m bot chatbot agent assistant ai operator wizard ivr",
  user: "user usr u customer caller client human visitor guest",
};

export interface TurnTableOptions {
  /** The header of each column that does not go by a usual name. An empty one says that there is no such column. */
  readonly columns?: Readonly<Partial<Record<TurnColumn, string>>>;
  /** What the speaker column calls the system and the user, besides the usual names. */
  readonly systemSpeakers?: readonly string[];
  readonly userSpeakers?: readonly string[];
}

function headerKey(header: string): string {
  return header
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_.-]/g, "");
}

export type ColumnIndices = Partial<Record<TurnColumn, number>>;

export function findColumns(header: readonly string[], { columns = {} }: TurnTableOptions): ColumnIndices {
  const keys = header.map(headerKey);
  const taken = Object.values(columns).flatMap((named) => (named === undefined ? [] : headerKey(named)));
  const indices: ColumnIndices = {};
  for (const column of TURN_COLUMNS) {
    const named = columns[column];
    const usual = USUAL_HEADERS[column].split(" ").filter((key) => !taken.includes(key));
    const key = (named === undefined ? usual : [headerKey(named)]).find((each) => keys.includes(each));
    if (key) indices[column] = keys.indexOf(key);
  }
  return indices;
}

/** Refuses a header that lacks a column which every table of turns needs, or one that the options name. */
export function checkColumns(header: readonly string[], options: TurnTableOptions): ColumnIndices {
  const indices = findColumns(header, options);
  const needed: TurnColumn[] = ["dialogue", "speaker"];
  if (indices.acts === undefined && indices.heard === undefined) needed.push("text");
  const found = header.slice(0, 30).map(shown).join(", ");
  for (const column of TURN_COLUMNS) {
    const named = options.columns?.[column];
    if (indices[column] === undefined && named) {
      throw new InputError(
        `--column ${column}: no column is headed ${shown(named)}. The header has ${found}`,
      );
    }
  }
  const missing = needed.find((column) => indices[column] === undefined);
  if (missing !== undefined) {
    throw new InputError(
      `found no ${missing} column among ${found}. Name it with --column ${missing}=HEADER`,
    );
  }
  for (const index of Object.values(indices)) {
    if (header.findLastIndex((other) => headerKey(other) === headerKey(header[index]!)) !== index) {
      throw new InputError(`two columns are headed ${shown(header[index])}. Rename one`);
    }
  }
  return indices;
}

export function speakerReader({
  systemSpeakers = [],
  userSpeakers = [],
}: TurnTableOptions): (cell: string) => Speaker {
  const named = (names: readonly string[], speaker: Speaker): [string, Speaker][] =>
    names.map((each) => [headerKey(each), speaker]);
  const speakers = new Map([
    ...named(USUAL_SPEAKERS.system.split(" "), "system"),
    ...named(USUAL_SPEAKERS.user.split(" "), "user"),
    ...named(systemSpeakers, "system"),
    ...named(userSpeakers, "user"),
  ]);
  return (cell) => {
    const speaker = speakers.get(headerKey(cell));
    if (speaker !== undefined) return speaker;
    throw new InputError(
      `expected a speaker such as "system" or "user", got ${shown(cell)}. ` +
        "Name others with --system-speaker NAME or --user-speaker NAME",
    );
  };
}
