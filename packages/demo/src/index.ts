export * from "./bot/bugs.ts";
export * from "./bot/bus-bot.ts";
export * from "./callers/scripted-caller.ts";
export * from "./corpus.ts";
export * from "./noisy-line.ts";
export { DEMO_DATABASE } from "./timetable.ts";
