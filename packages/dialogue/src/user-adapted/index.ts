export * from "./caller.ts";
export { type InteractionRegister, interactionRegister, type RegisterCode } from "./interaction-register.ts";
export type { Interpretation, Interpreter } from "./interpretation.ts";
export * from "./manager.ts";
export * from "./recognizer.ts";
export type { UserModelOptions } from "./turn-features.ts";
export { type Intention, type Tags, tagsOf } from "./two-stage-model.ts";
