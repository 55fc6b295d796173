import { atPlace, InputError } from "@turnwise/core-types";
import { checked } from "@turnwise/numerics";
import { layoutNamed, layoutOf } from "./files/layout.ts";
import { baseName, type Source, type SourceFile } from "./files/source-file.ts";
import { type TextOptions, textOf } from "./files/text.ts";
import { type ConvlabDialogue, convlabCorpus, convlabDialogue } from "./formats/convlab.ts";
import { CallFolders, callFormatOf, isCallList } from "./formats/dstc/call-folders.ts";
import { FORMATS, type Format, type Found, partOfPath, type Reading, type Skip } from "./formats/format.ts";
import { jsonFormatOf } from "./formats/json-format.ts";
import { rasaTracker } from "./formats/rasa.ts";
import { sgdDialogue } from "./formats/sgd.ts";
import type { TurnTableOptions } from "./formats/turn-table/columns.ts";
import { isTurnHeader, parseTurnSheet, turnTableDialogues } from "./formats/turn-table/turn-table.ts";
import { CutShort, type JsonRecord, jsonRecords } from "./json/json-records.ts";
import { dialogueSchema } from "./native/dialogue-schema.ts";

export interface CorpusOptions extends TextOptions, TurnTableOptions {
  /** By default it follows from the files' names and structure. */
  readonly format?: Format;
  /** Told of each dialogue or file that cannot be used, with the reason. */
  readonly onSkip?: Skip;
}

/** Files that corpora come with, which nobody needs to be told hold no dialogues. */
const COMPANION = /schema|ontology|db\.json$|database|dataset_infos|dial_ids/i;

/** ConvLab ships this beside each corpus. It repeats ten of the dialogues. */
const CONVLAB_SAMPLE = "dummy_data.json";

/** Goes through a source's files, hands each to the reader of its format, and holds them all to one format. */
export class DialogueFinder {
  readonly #options: CorpusOptions;
  readonly #skip: Skip;
  readonly #calls: CallFolders;
  readonly #convlab: ConvlabDialogue[] = [];
  #first: { readonly format: Format; readonly name: string } | undefined;

  constructor(options: CorpusOptions, skip: Skip) {
    if (options.format !== undefined && !FORMATS.includes(options.format)) {
      throw new InputError(
        `--format: expected one of ${FORMATS.join(", ")}, got ${JSON.stringify(options.format)}`,
      );
    }
    this.#options = options;
    this.#skip = skip;
    this.#calls = new CallFolders(options);
  }

  /** Known once a dialogue has been found. */
  get format(): Format | undefined {
    return this.#first?.format;
  }

  async *find(source: Source): AsyncGenerator<Found> {
    for await (const file of source.files) {
      const part = partOfPath(file.inner);
      for await (const found of this.#inFile(file)) yield { ...found, part: found.part ?? part };
    }
    yield* this.#calls.calls(this.#skip);
    yield* convlabCorpus(this.#convlab);
  }

  async *#inFile(unread: SourceFile): AsyncGenerator<Found> {
    const { format } = this.#options;
    if (unread.inner !== "") {
      const callFormat = callFormatOf(unread.name);
      if (callFormat !== undefined && this.#accepts(callFormat, unread))
        return await this.#calls.addCallFile(unread);
      if (isCallList(unread.name)) return await this.#calls.addList(unread);
      if (layoutNamed(unread.name) === undefined || baseName(unread.name) === CONVLAB_SAMPLE) return;
    }
    const [layout, file] = await layoutOf(unread);
    const isSheet = format === undefined || file.inner !== "" ? layout === "sheet" : format === "table";
    yield* isSheet ? this.#inSheet(file) : this.#sparingStudy(this.#inJson(file));
  }

  async *#inSheet(file: SourceFile): AsyncGenerator<Found> {
    if ((this.#options.format ?? "table") !== "table") return this.#leaveOut(file);
    const sheet = parseTurnSheet(await textOf(file, this.#options), file.name, this.#options);
    if (file.inner !== "" && !isTurnHeader(sheet.header, this.#options)) {
      return this.#skip(`${file.name}: found no speaker column. Name it with --column speaker=HEADER`);
    }
    if (this.#accepts("table", file)) yield* turnTableDialogues(sheet, file.name, this.#options);
    if (sheet.rows.length === 0) this.#skip(`${file.name}: the table has a header and no rows`);
  }

  /** A study's file is appended to while it is read, and a crash may tear its last line. Any other file must be whole. */
  async *#sparingStudy(dialogues: AsyncIterable<Found>): AsyncGenerator<Found> {
    let isStudy = false;
    try {
      for await (const found of dialogues) {
        isStudy = found.dialogue.study !== undefined;
        yield found;
      }
    } catch (error) {
      if (!(isStudy && error instanceof CutShort)) throw error;
      this.#skip(`the study's unfinished last line: ${error.message}`);
    }
  }

  async *#inJson(file: SourceFile): AsyncGenerator<Found> {
    let format: Format | undefined;
    for await (const record of jsonRecords(file, this.#options)) {
      if (format === undefined) {
        const apparent = jsonFormatOf(record.value);
        format = file.inner === "" ? (this.#options.format ?? apparent ?? "native") : apparent;
        if (format === undefined || !this.#accepts(format, file)) return this.#leaveOut(file);
      }
      const reading = this.#read(format, record);
      if (reading !== undefined) yield { ...reading, place: record.place };
    }
    if (format === undefined) this.#skip(`${file.name}: the file is empty`);
  }

  #read(format: Format, { value, place }: JsonRecord): Reading | undefined {
    if (format === "native") return { dialogue: atPlace(place, () => checked(dialogueSchema, value)) };
    if (format === "dstc1" || format === "dstc2") {
      throw new InputError(
        `${place}: a DSTC call is a folder with its log and labels. Name a folder or an archive`,
      );
    }
    try {
      if (format !== "convlab") return checked(format === "sgd" ? sgdDialogue : rasaTracker, value);
      this.#convlab.push({ ...checked(convlabDialogue, value), place });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#skip(`${place}: ${error.message}`);
    }
    return undefined;
  }

  #accepts(format: Format, { name }: SourceFile): boolean {
    if (format !== (this.#options.format ?? format)) return false;
    this.#first ??= { format, name };
    if (format === this.#first.format) return true;
    throw new InputError(
      `${name} is in the ${format} format, but ${this.#first.name} is in the ${this.#first.format} format. ` +
        "Name one of them, or choose with --format",
    );
  }

  #leaveOut({ name }: SourceFile): void {
    if (COMPANION.test(baseName(name))) return;
    this.#skip(
      `${name}: the file holds no dialogues in ${this.#options.format ? `the ${this.#options.format}` : "a known"} format`,
    );
  }
}
