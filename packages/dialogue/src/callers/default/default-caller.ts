import type { Method } from "../../training/method.ts";
import { lacksActs } from "../../training/needs.ts";
import type { Caller } from "../caller.ts";
import { Odds, type OddsData } from "../odds.ts";
import { chanceOfBreakingIn, learnBreakingIn } from "./breaking-in.ts";
import { Forecaster, type ForecasterData } from "./forecaster.ts";
import { Speaker, type SpeakerData } from "./speaker.ts";

interface DefaultCallerData {
  readonly breakingIn: OddsData;
  readonly forecaster: ForecasterData;
  readonly speaker: SpeakerData;
}

/** A forecast of a barge-in blends the act-by-act odds, at this share, with the forecaster's own. */
const ACT_BY_ACT_SHARE = 1 / 3;

function callerOf(breakingIn: Odds, forecaster: Forecaster, speaker: Speaker): Caller {
  return {
    forecast(state) {
      const { bargeIn, shapes } = forecaster.forecast(state);
      const actByAct = chanceOfBreakingIn(breakingIn, state, 1);
      return { bargeIn: bargeIn + ACT_BY_ACT_SHARE * (actByAct - bargeIn), shapes };
    },
    breaksIn: (state, random) =>
      random.chance(chanceOfBreakingIn(breakingIn, state, state.prompt?.acts.length ?? 0)),
    reply: (state, isBargeIn, random) => speaker.reply(state, isBargeIn, random),
    toData: (): DefaultCallerData => ({
      breakingIn: breakingIn.toData(),
      forecaster: forecaster.toData(),
      speaker: speaker.toData(),
    }),
  };
}

/**
 * Chooses a reply's act types, then their slots. Forecasting and speaking are learned apart, because
 * speaking rests on goals that were read from later turns, which a forecast must never see.
 */
export const defaultCaller: Method<Caller> = {
  lacks: ({ dialogues }) => lacksActs(dialogues, "user"),
  train: (set, random) =>
    callerOf(
      learnBreakingIn(set),
      Forecaster.learn(set, random.fork("forecaster")),
      Speaker.learn(set, random.fork("speaker")),
    ),
  load(data) {
    const { breakingIn, forecaster, speaker } = data as DefaultCallerData;
    return callerOf(new Odds(breakingIn), new Forecaster(forecaster), new Speaker(speaker));
  },
};
