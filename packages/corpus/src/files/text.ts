import { InputError } from "@turnwise/core-types";
import { bytesOf, extensionOf, type SourceFile } from "./source-file.ts";

export interface TextOptions {
  /** A label that `TextDecoder` knows, such as `windows-1252` or `utf-16le`. Default `utf-8`. */
  readonly encoding?: string;
}

const PIECE_SIZE = 2 ** 16;

type Decode = (bytes?: Uint8Array, options?: TextDecodeOptions) => string;

function decoderFor(name: string, { encoding = "utf-8" }: TextOptions): Decode {
  let decoder: TextDecoder;
  try {
    decoder = new TextDecoder(encoding, { fatal: true });
  } catch {
    throw new InputError(
      `--encoding: expected an encoding such as utf-8, windows-1252 or utf-16le, got ${JSON.stringify(encoding)}`,
    );
  }
  return (bytes, options) => {
    try {
      return decoder.decode(bytes, options);
    } catch {
      if (/^(xlsx?|ods)$/.test(extensionOf(name))) {
        throw new InputError(`${name}: the file is a spreadsheet. Save the sheet as CSV, in UTF-8`);
      }
      throw new InputError(
        `${name}: the file is not ${decoder.encoding.toUpperCase()} text. ` +
          "Save it as UTF-8, or name its encoding, as in --encoding windows-1252 or --encoding utf-16le",
      );
    }
  };
}

export async function textOf(file: SourceFile, options: TextOptions): Promise<string> {
  const decode = decoderFor(file.name, options);
  const bytes = await bytesOf(file);
  // Node 20 takes windows-1252 for Latin-1, losing the euro and curly quotes, unless it decodes as a stream.
  return options.encoding === undefined ? decode(bytes) : decode(bytes, { stream: true }) + decode();
}

export async function* textPieces(file: SourceFile, options: TextOptions): AsyncGenerator<string> {
  const decode = decoderFor(file.name, options);
  for await (const chunk of file.chunks) {
    // A file from a zip comes as one chunk, which may be longer than a string can be.
    for (let at = 0; at < chunk.length; at += PIECE_SIZE)
      yield decode(chunk.subarray(at, at + PIECE_SIZE), { stream: true });
  }
  yield decode();
}
