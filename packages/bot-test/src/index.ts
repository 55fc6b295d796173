export { type Bot, BotFault, type Connection } from "./bots/bot.ts";
export * from "./bots/command-bot.ts";
export type { BotFunction } from "./bots/function-bot.ts";
export { httpBot } from "./bots/http-bot.ts";
export * from "./bots/rasa-bot.ts";
export type { CallResult } from "./calls/call.ts";
export * from "./calls/causes.ts";
export * from "./calls/phone-bot.ts";
export {
  type BotAnswer,
  type BotRequest,
  checkAnswer,
  checkRequest,
  parseMessage,
} from "./protocol/messages.ts";
export * from "./protocol/routes.ts";
export * from "./protocol/switchboard.ts";
export * from "./report/junit.ts";
export * from "./report/result.ts";
export { summaryOf } from "./report/summary.ts";
export * from "./report/transcript.ts";
export * from "./test-bot.ts";
