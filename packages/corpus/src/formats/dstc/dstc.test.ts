import { parseActs } from "@turnwise/core-types";
import { describe, expect, it } from "vitest";
import { file, read } from "../../testing/files.ts";
import { actOnsets } from "./act-onsets.ts";

const act = (type, ...slots) => ({ act: type, slots });

describe("a DSTC1 call", () => {
  const whole = ["evPromptStart", "evPromptStop", "evNoInputTimeout"];
  const cut = ["evPromptStart", "evSpeechStart", "evPromptStop", "evPhraseResult"];
  const piece = (prompt, from, to, events, timeout = "0.1") => ({
    prompt,
    output_start_time: `08/14 ${from}`,
    input_start_time: `08/14 ${to}`,
    events,
    timeout,
    bargein: "True",
  });
  const hypotheses = [
    { "slu-hyp": [act("inform", ["route", 61])], score: 0.2 },
    { "slu-hyp": [act("inform", ["route", "61a"])], score: 0.6 },
    { "slu-hyp": [act("negate")], score: 0.1 },
  ];
  const turn = (pieces, spoke = true) => ({
    output: {
      "start-time": 10,
      transcript: "Okay, downtown. To change, say go back. Where are you going to?",
      "dialog-acts": [
        act("impl-conf", ["from.desc", "downtown"]),
        act("example", ["act", "goback"]),
        act("request", ["to", null]),
      ],
    },
    input: {
      "audio-file": spoke ? "1.raw" : null,
      live: { "asr-hyps": [], "slu-hyps": spoke ? hypotheses : [] },
    },
    "system-specific": { sys_action_details: pieces },
  });
  const label = (verdicts, status = "transcribed") => ({
    transcription: "words",
    "transcription-status": status,
    "system-specific": { "act-labels": verdicts.map((verdict) => ({ label: verdict })) },
  });
  const turnsOf = async (turns, labels) => {
    const files = [
      file("c/dstc.log.json", { "session-id": "c", turns }),
      file("c/dstc.labels.json", { turns: labels }),
    ];
    return (await read(files)).dialogues[0].turns;
  };

  it("takes the best correct hypothesis as meant, and tells unknown speech from noise", async () => {
    const labels = [
      label([true, true, false]),
      label([false, false, false]),
      label([false, false, false], "silence"),
    ];
    const turns = await turnsOf([turn([]), turn([]), turn([])], labels);
    expect([turns[1].acts, turns[3].acts, turns[5].acts]).toEqual([
      parseActs("inform(route=61a)"),
      undefined,
      [],
    ]);
  });

  it("goes by the slots' labels where hypotheses have no verdict", async () => {
    const [, user] = await turnsOf([turn([])], [{ "slu-labels": [{ slots: { route: 61 }, label: true }] }]);
    expect(user.heard.map(({ correct }) => correct)).toEqual([true, false, undefined]);
  });

  it("reads no audio as a time-out, a key press or, at the end, a hang-up", async () => {
    const key = piece(
      "file:a.wav",
      "10:00:00",
      "10:00:05",
      ["evPromptStart", "evPromptStop", "evDtmfInput"],
      "10",
    );
    const turns = await turnsOf([turn([], false), turn([key], false), turn([], false)], [{}, {}, {}]);
    expect(turns.filter(({ speaker }) => speaker === "user")).toEqual([
      { speaker: "user", acts: [] },
      { speaker: "user" },
    ]);
    expect(turns[2].end).toBe(15);
  });

  it.each([
    ["00:00:01.5", 2, 13.5],
    ["00:00:03.5", 3, 15.5],
  ])("places a barge-in at %s after %i acts, across midnight", async (stop, afterActs, start) => {
    const pieces = [
      piece("file:okay.wav", "23:59:58.0", "23:59:59.0", whole),
      piece("<prosody>downtown.</prosody>", "23:59:59.0", "00:00:01.0", whole),
      piece("file:rest.wav", "00:00:01.0", stop, cut, "10"),
    ];
    const turns = await turnsOf([turn(pieces)], [label([])]);
    expect(turns).toMatchObject([{ end: start }, { start, bargeIn: { afterActs } }]);
  });

  it("gives no end to a prompt that stopped between its pieces", async () => {
    const [system, user] = await turnsOf(
      [turn([piece("file:okay.wav", "10:00:00", "10:00:01", whole)])],
      [label([])],
    );
    expect([system.end, user.bargeIn]).toEqual([undefined, undefined]);
  });

  it("finds where each act begins, even when a later sentence names the first act's value", () => {
    const text = "Here's that again. At 6 PM there is a 64. Say repeat, or start over.";
    const acts = parseActs(
      "impl-conf(act=repeat) & schedule(route=64) & example(act=repeat) & example(act=restart)",
    );
    expect(actOnsets(acts, text)).toEqual(
      ["Here's", "At 6", "Say", "start over"].map((words) => text.indexOf(words)),
    );
  });
});

describe("a DSTC2 call", () => {
  const request = [act("request", ["slot", "food"])];
  const live = {
    "asr-hyps": [{ "asr-hyp": "food", score: Math.log(0.5) }],
    "slu-hyps": [{ "slu-hyp": request, score: 1 }],
  };
  const log = (id) => ({
    "session-id": id,
    "caller-id": "p",
    turns: [{ output: { "dialog-acts": [act("welcomemsg")] }, input: { live } }],
  });
  const labels = {
    turns: [{ transcription: "what food", semantics: { json: request } }],
    "task-information": {
      goal: { constraints: [["area", "west"]], "request-slots": ["addr"] },
      feedback: { success: true },
    },
  };
  const call = (id) => [file(`data/${id}/log.json`, log(id)), file(`data/${id}/label.json`, labels)];

  it("has its goal, its split, requests for slots and scores as probabilities", async () => {
    const lists = [file("config/dstc2_train.flist", "day/a\r\n"), file("config/dstc2_dev.flist", "day/b\n")];
    const corpus = await read([...call("a"), ...call("b"), ...lists]);
    expect(corpus.officialSplit).toEqual({ train: ["a"], dev: ["b"] });
    expect(corpus.dialogues[0]).toMatchObject({
      caller: "p",
      success: true,
      goal: { constraints: { area: "west" }, requests: ["addr"] },
      turns: [{}, { text: "what food", acts: parseActs("request(food)"), asr: [{ score: 0.5 }] }],
    });
  });

  it("is named with the reason when it cannot be used", async () => {
    const { dialogues, skipped } = await read([
      ...call("a"),
      file("b/label.json", labels),
      file("c/log.json", "{"),
      file("d/log.json", log("d")),
      file("d/label.json", { turns: [] }),
    ]);
    expect(dialogues).toHaveLength(1);
    expect(skipped).toEqual([
      "b: the call has labels and no log",
      expect.stringContaining("c/log.json, line 1: not valid JSON"),
      "d: the log has 1 turns and the labels have 0",
    ]);
  });
});
