import { type Dialogue, InputError, type StudyRecord } from "@turnwise/core-types";
import { Conversation, judged, QUESTIONS } from "@turnwise/dialogue";
import type { Random } from "@turnwise/numerics";
import { counted, tell } from "../../../io/terminal.ts";
import type { Reception } from "../chat-routes.ts";
import type { Visit } from "../visits.ts";
import { type Arm, Assignment } from "./assignment.ts";
import type { Scenarios } from "./scenarios.ts";
import { ID_PREFIX, type StudyFile } from "./study-file.ts";

function armOf({ study }: Dialogue, arms: readonly Arm[]): Arm {
  const arm = arms.find(({ label, name }) => label === study!.arm && name === study!.model);
  if (arm !== undefined) return arm;
  throw new InputError(
    `arm ${study!.arm} of this study was ${study!.model}; serve the same models in the same order, or name another file`,
  );
}

/** Runs a study, going on from whatever its file already holds. */
export function studyReception(
  arms: readonly Arm[],
  scenarios: Scenarios,
  file: StudyFile,
  random: Random,
): Reception {
  const earlier = file.open((dialogue) => armOf(dialogue, arms));
  const assignment = new Assignment(arms, random.fork("arms", earlier.length));
  for (const dialogue of earlier) assignment.seatIn(armOf(dialogue, arms), dialogue.caller ?? dialogue.id);
  if (earlier.length > 0) tell(`The study has ${counted(earlier.length, "dialogue")} so far.`);

  function receive(id: string, claimed: string | undefined): Visit {
    const seat = assignment.seat(claimed);
    const { visitor, arm, index } = seat;
    const scenario = scenarios(index);
    const conversation = new Conversation(arm.model, ID_PREFIX + id, random.fork("dialogue", index));
    const hasSpoken = (): boolean => conversation.finish().turns.some(({ speaker }) => speaker === "user");
    const dialogueWith = (answers?: StudyRecord["answers"]): Dialogue => {
      const study = { arm: arm.label, model: arm.name, scenario: scenario.text, answers };
      // One model judges both arms, so that they answer to the same database.
      return judged(arms[0]!.model, { ...conversation.finish(), caller: visitor, study }, scenario);
    };
    return {
      conversation,
      study: {
        visitor,
        scenario,
        hold() {
          if (hasSpoken()) file.hold(dialogueWith());
        },
        record(answers) {
          if (answers !== undefined || hasSpoken()) file.append(dialogueWith(answers));
          else assignment.release(seat);
        },
      },
    };
  }

  return { setup: { questions: QUESTIONS }, receive };
}
