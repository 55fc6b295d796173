import type { Method } from "../../training/method.ts";
import { lacksActs } from "../../training/needs.ts";
import type { Caller } from "../caller.ts";
import { Forecaster, type ForecasterData } from "./forecaster.ts";
import { Speaker, type SpeakerData } from "./speaker.ts";

interface DefaultCallerData {
  readonly forecaster: ForecasterData;
  readonly speaker: SpeakerData;
}

function callerOf(forecaster: Forecaster, speaker: Speaker): Caller {
  return {
    forecast: (state) => forecaster.forecast(state),
    breaksIn: (state, random) => speaker.breaksIn(state, random),
    reply: (state, isBargeIn, random) => speaker.reply(state, isBargeIn, random),
    toData: (): DefaultCallerData => ({ forecaster: forecaster.toData(), speaker: speaker.toData() }),
  };
}

/**
 * Chooses a reply's act types, then their slots. Forecasting and speaking are learned apart, because
 * speaking rests on goals that were read from later turns, which a forecast must never see.
 */
export const defaultCaller: Method<Caller> = {
  lacks: ({ dialogues }) => lacksActs(dialogues, "user"),
  train: (set, random) =>
    callerOf(Forecaster.learn(set, random.fork("forecaster")), Speaker.learn(set, random.fork("speaker"))),
  load(data) {
    const { forecaster, speaker } = data as DefaultCallerData;
    return callerOf(new Forecaster(forecaster), new Speaker(speaker));
  },
};
