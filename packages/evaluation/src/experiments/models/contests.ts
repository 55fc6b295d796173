import { matchingJob } from "../../measures/matching-job.ts";
import { type RecognitionScore, recognitionJob } from "../../measures/recognition-job.ts";
import { type ReplyScore, replyJob } from "../../measures/reply-job.ts";
import type { Tally } from "../../measures/tallies.ts";
import type { Contest } from "./contest.ts";

export const RECOGNITION: Contest<RecognitionScore> = {
  name: "recognition",
  part: "recognizer",
  job: recognitionJob,
  methods: {
    default: "Turnwise's default",
    bayes: "Bayes nets",
    maxent: "Two-stage MaxEnt",
    "top-hypothesis": "Top hypothesis, or commonest meaning",
  },
  measure: { title: "Recognition accuracy", unit: "percent" },
  tally: ({ accuracy }) => accuracy,
};

export const REPLY: Contest<ReplyScore> = {
  name: "reply",
  part: "caller",
  job: replyJob,
  methods: {
    default: "Turnwise's default",
    bayes: "Bayes nets",
    maxent: "Two-stage MaxEnt",
    graph: "Dialogue graph",
    "last-prompt": "Last prompt alone",
  },
  measure: { title: "Reply cost", unit: "bits" },
  tally: ({ cost }) => cost,
};

export const MATCHING: Contest<Tally> = {
  name: "matching",
  part: "manager",
  job: matchingJob,
  methods: {
    default: "Turnwise's default",
    mlp: "An MLP for each subtask",
    graph: "Dialogue graph",
    "last-exchange": "Last exchange alone",
  },
  measure: { title: "Matching", unit: "percent" },
  tally: (tally) => tally,
};
