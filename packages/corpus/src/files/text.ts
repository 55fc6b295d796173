import { InputError } from "@turnwise/core-types";
import { bytesOf, type SourceFile } from "./source-file.ts";

export interface TextOptions {
  /** A label that `TextDecoder` knows, such as `windows-1252` or `utf-16le`. Default `utf-8`. */
  readonly encoding?: string;
}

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
      throw new InputError(
        `${name}: the file is not ${decoder.encoding.toUpperCase()} text. ` +
          "Save it as UTF-8, or name its encoding, as in --encoding windows-1252 or --encoding utf-16le",
      );
    }
  };
}

export async function textOf(file: SourceFile, options: TextOptions): Promise<string> {
  return decoderFor(file.name, options)(await bytesOf(file));
}

export async function* textPieces(file: SourceFile, options: TextOptions): AsyncGenerator<string> {
  const decode = decoderFor(file.name, options);
  for await (const chunk of file.chunks) yield decode(chunk, { stream: true });
  yield decode();
}
