import * as z from "zod";

export interface MaxentRankerOptions {
  /** The objective is the weighted sum of log losses + l2/2 · ‖w‖², biases aside. Default 1. */
  readonly l2?: number;
  /** Stops once five iterations together lower the objective by less than this share of it. Default 0.0001. */
  readonly tolerance?: number;
  /** Default 1000. */
  readonly maxIterations?: number;
}

export interface MaxentOptions extends MaxentRankerOptions {
  /** One Gibbs distribution (Eq. 3; the default), or a binary classifier for each label, normalised (Eq. 4). */
  readonly form?: "multinomial" | "one-versus-other";
  /** Counts the biases in ‖w‖², as LIBLINEAR does with `-B 1`. Default false. */
  readonly penaliseBias?: boolean;
}

export type Settings = Required<MaxentRankerOptions>;

const shared = {
  l2: z.number().min(0).default(1),
  tolerance: z.number().min(0).default(1e-4),
  maxIterations: z.int().min(1).default(1000),
};

export const rankerOptionsSchema: z.ZodType<Settings> = z.strictObject(shared);

export const optionsSchema: z.ZodType<Required<MaxentOptions>> = z.strictObject({
  ...shared,
  form: z.enum(["multinomial", "one-versus-other"]).default("multinomial"),
  penaliseBias: z.boolean().default(false),
});
