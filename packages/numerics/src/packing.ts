import { InputError } from "@turnwise/core-types";

type Packable = Float32Array | Float64Array | Int32Array;

interface PackableType<Values> {
  new (buffer: ArrayBufferLike): Values;
  readonly BYTES_PER_ELEMENT: number;
}

/** As many as a function can safely be called with. */
const MOST_ARGUMENTS = 8192;

function pack(values: Packable): string {
  const bytes = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
  let binary = "";
  for (let at = 0; at < bytes.length; at += MOST_ARGUMENTS) {
    binary += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + MOST_ARGUMENTS));
  }
  return btoa(binary);
}

function binaryOf(text: string): string {
  try {
    return atob(text);
  } catch {
    throw new InputError("packed numbers must be base64 text");
  }
}

export function unpackBytes(text: string): Uint8Array<ArrayBuffer> {
  const binary = binaryOf(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

function unpack<Values extends Packable>(type: PackableType<Values>, text: string, length?: number): Values {
  const bytes = unpackBytes(text);
  const found = bytes.length / type.BYTES_PER_ELEMENT;
  if (found !== (length ?? Math.ceil(found))) {
    throw new InputError(`expected ${length ?? "a whole count of"} packed numbers, got ${found}`);
  }
  const values = new type(bytes.buffer);
  for (let index = 0; index < found; index++) {
    if (!Number.isFinite(values[index])) {
      throw new InputError(`packed number ${index + 1} must be finite, got ${values[index]}`);
    }
  }
  return values;
}

/** Little-endian bytes as base64: exact, and a third of the size of decimals in JSON. */
export const packFloats: (values: Float32Array) => string = pack;
export const packDoubles: (values: Float64Array) => string = pack;
export const packIntegers: (values: Int32Array) => string = pack;

/** Refuses text that is damaged, holds NaN or Infinity, or is not of the given `length`. */
export function unpackFloats(text: string, length?: number): Float32Array {
  return unpack<Float32Array>(Float32Array, text, length);
}

export function unpackDoubles(text: string, length?: number): Float64Array {
  return unpack<Float64Array>(Float64Array, text, length);
}

export function unpackIntegers(text: string, length?: number): Int32Array {
  return unpack<Int32Array>(Int32Array, text, length);
}
