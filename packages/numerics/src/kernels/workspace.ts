import { InputError } from "@turnwise/core-types";
import { KERNEL_BYTES, type Kernels } from "../generated/kernels.ts";
import { unpackBytes } from "../packing.ts";

type Numbers = Float32Array | Float64Array | Int32Array;

interface NumbersType<View> {
  new (buffer: ArrayBuffer, byteOffset: number, length: number): View;
  readonly BYTES_PER_ELEMENT: number;
}

const PAGE_BYTES = 2 ** 16;
const CACHE_LINE_BYTES = 64;
/** All that 32-bit addresses reach, less a page so that no end address wraps round. */
const LARGEST_BYTES = 2 ** 32 - PAGE_BYTES;
const SHARED_BYTES = 4 * 2 ** 20;

/** An array in a workspace: kernels take its `address`, and TypeScript reads and writes its `view`. */
export class Block<View extends Numbers> {
  readonly address: number;
  readonly length: number;
  readonly #makeView: () => View;
  #view: View;

  constructor(address: number, length: number, makeView: () => View) {
    this.address = address;
    this.length = length;
    this.#makeView = makeView;
    this.#view = makeView();
  }

  /** Good until the workspace next allocates, as growing a memory empties its views. */
  get view(): View {
    if (this.#view.length !== this.length) this.#view = this.#makeView();
    return this.#view;
  }

  addressOf(index: number): number {
    return this.address + index * this.view.BYTES_PER_ELEMENT;
  }
}

export type Floats = Block<Float32Array>;
export type Doubles = Block<Float64Array>;
export type Integers = Block<Int32Array>;

let compiled: WebAssembly.Module | undefined;
let shared: Workspace | undefined;

/**
 * The kernels with a memory of their own. Nothing in it is freed by hand: the garbage collector takes the whole
 * workspace once neither it nor any of its blocks is held.
 */
export class Workspace {
  readonly kernels: Kernels;
  #used: number;

  constructor() {
    compiled ??= new WebAssembly.Module(unpackBytes(KERNEL_BYTES));
    this.kernels = new WebAssembly.Instance(compiled).exports as unknown as Kernels;
    // The module's own tables lie in the memory that it starts with.
    this.#used = this.kernels.memory.buffer.byteLength;
  }

  /**
   * A workspace for about `bytes` that will be kept, such as a model's weights. Engines allow only so many
   * memories at once, so small models share one, which goes when the last of them does.
   */
  static shared(bytes: number): Workspace {
    if (bytes > SHARED_BYTES) return new Workspace();
    if (shared === undefined || shared.#used + bytes > SHARED_BYTES) shared = new Workspace();
    return shared;
  }

  /** Zeros of the given length, or a copy of the given numbers. */
  floats(contents: number | ArrayLike<number>): Floats {
    return this.#allocate<Float32Array>(Float32Array, contents);
  }

  doubles(contents: number | ArrayLike<number>): Doubles {
    return this.#allocate<Float64Array>(Float64Array, contents);
  }

  integers(contents: number | ArrayLike<number>): Integers {
    return this.#allocate<Int32Array>(Int32Array, contents);
  }

  /** 0, 1, … length − 1. */
  range(length: number): Integers {
    const block = this.integers(length);
    const { view } = block;
    for (let index = 0; index < length; index++) view[index] = index;
    return block;
  }

  #allocate<View extends Numbers>(
    type: NumbersType<View>,
    contents: number | ArrayLike<number>,
  ): Block<View> {
    const length = typeof contents === "number" ? contents : contents.length;
    const address = this.#used;
    // Whole cache lines, so that a kernel may run on to the next multiple of 4 and find zeros.
    const end = address + Math.ceil((length * type.BYTES_PER_ELEMENT) / CACHE_LINE_BYTES) * CACHE_LINE_BYTES;
    if (end > LARGEST_BYTES) {
      throw new InputError(
        `too large: this needs ${(end / 2 ** 30).toFixed(1)} GB or more, and the limit is 4 GB`,
      );
    }
    const { memory } = this.kernels;
    const size = memory.buffer.byteLength;
    if (end > size)
      memory.grow(Math.ceil((Math.min(LARGEST_BYTES, Math.max(end, 2 * size)) - size) / PAGE_BYTES));
    this.#used = end;
    const block = new Block(address, length, () => new type(memory.buffer, address, length));
    if (typeof contents !== "number") block.view.set(contents);
    return block;
  }
}
