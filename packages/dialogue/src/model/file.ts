import { InputError } from "@turnwise/core-types";
import { Model } from "./model.ts";

const FORMAT_VERSION = 1;

// A model file is two lines of JSON: this header, then the data that its checksum vouches for.
const HEADER = /^\{"format":"turnwise-model","version":(\d{1,9}),"sha256":"([0-9a-f]{64})"\}\r?\n/;
const LONGEST_HEADER = 200;

export async function sha256(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export async function encodeModel(model: Model): Promise<string> {
  const body = JSON.stringify(model.data);
  const checksum = await sha256(new TextEncoder().encode(body));
  return `${JSON.stringify({ format: "turnwise-model", version: FORMAT_VERSION, sha256: checksum })}\n${body}`;
}

export async function decodeModel(bytes: Uint8Array<ArrayBuffer>, name = "the model"): Promise<Model> {
  const header = HEADER.exec(new TextDecoder("latin1").decode(bytes.subarray(0, LONGEST_HEADER)));
  if (header === null) throw new InputError(`${name} is not a Turnwise model; "turnwise train" makes one`);
  const [{ length }, version, checksum] = header;
  if (Number(version) !== FORMAT_VERSION) {
    throw new InputError(
      `${name} has format version ${version}, and this Turnwise reads version ${FORMAT_VERSION}; upgrade Turnwise`,
    );
  }
  const body = bytes.subarray(length);
  if ((await sha256(body)) !== checksum) {
    throw new InputError(
      `${name} is truncated or damaged: its checksum does not match; copy or train it again`,
    );
  }
  return new Model(JSON.parse(new TextDecoder().decode(body)));
}
