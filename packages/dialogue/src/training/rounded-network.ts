import {
  Network,
  type NetworkData,
  packFloats,
  packIntegers,
  unpackFloats,
  unpackIntegers,
} from "@turnwise/numerics";

/** This many weights in a row share a step, so that one large weight coarsens only its neighbours. */
const BLOCK = 64;
const LARGEST_BYTE = 127;

interface RoundedLayer {
  readonly units: number;
  readonly count: number;
  readonly steps: string;
  readonly bytes: string;
}

/** A network with one byte for each weight, and so a quarter of the size. */
export interface RoundedNetwork extends Omit<NetworkData, "layers"> {
  readonly layers: readonly RoundedLayer[];
}

function roundedLayer({ units, weights: packed }: NetworkData["layers"][number]): RoundedLayer {
  const weights = unpackFloats(packed);
  const steps = new Float32Array(Math.ceil(weights.length / BLOCK));
  const bytes = new Int8Array(steps.length * BLOCK);
  for (let block = 0; block < steps.length; block++) {
    const end = Math.min(weights.length, (block + 1) * BLOCK);
    let largest = 0;
    for (let at = block * BLOCK; at < end; at++) largest = Math.max(largest, Math.abs(weights[at]!));
    const step = largest / LARGEST_BYTE || 1;
    steps[block] = step;
    for (let at = block * BLOCK; at < end; at++) bytes[at] = Math.round(weights[at]! / step);
  }
  const count = weights.length;
  return { units, count, steps: packFloats(steps), bytes: packIntegers(new Int32Array(bytes.buffer)) };
}

function restoredWeights(layer: RoundedLayer, count: number): Float32Array {
  const blocks = Math.ceil(count / BLOCK);
  const steps = unpackFloats(layer.steps, blocks);
  const bytes = new Int8Array(
    unpackIntegers(layer.bytes, (blocks * BLOCK) / Int32Array.BYTES_PER_ELEMENT).buffer,
  );
  const weights = new Float32Array(count);
  for (let at = 0; at < count; at++) weights[at] = bytes[at]! * steps[Math.floor(at / BLOCK)]!;
  return weights;
}

export function roundedNetwork(network: NetworkData): RoundedNetwork {
  return { ...network, layers: network.layers.map(roundedLayer) };
}

export function restoredNetwork(network: RoundedNetwork, outputs: number): Network {
  return Network.fromData(network, outputs, restoredWeights);
}
