import { type Command, Option } from "commander";
import { encodingOption, examples, repeated, wholeNumber } from "../../options.ts";

export interface NetOptions {
  readonly encoding?: string;
}

export interface QueryOptions extends NetOptions {
  readonly given?: readonly string[];
  readonly ask?: readonly string[];
  readonly cases?: string;
  readonly explain?: boolean;
  readonly json?: boolean;
}

export interface LearnOptions extends NetOptions {
  readonly out: string;
  readonly maxParents?: number;
}

const NETWORK_TO_READ = "a BIF or XMLBIF file, which may be gzipped";
const NETWORK_TO_WRITE =
  "ending in .bif (BIF), .xml, .xmlbif or .bifxml (XMLBIF), or .dot (a Graphviz drawing)";

function addQuery(net: Command): void {
  net
    .command("query")
    .summary("compute exact posteriors")
    .description(
      'Compute exact posteriors. A case is a JSON line {"given": {VAR: STATE}, "ask": [VAR]}, and an answer is ' +
        'a line {"posteriors": {VAR: {STATE: P}}, "logEvidence": X}. Logarithms are natural.',
    )
    .argument("<network>", NETWORK_TO_READ)
    .option("--given <var=state>", "what is known; may be repeated", repeated)
    .option("--ask <var>", "may be repeated (default: every variable)", repeated)
    .option(
      "--cases <file>",
      "answer each line's case, in JSON; --given and --ask fill in what it leaves out",
    )
    .addOption(
      new Option("--explain", "give the most probable state of all variables together").conflicts("ask"),
    )
    .option("--json", "answer in JSON")
    .addOption(encodingOption())
    .addHelpText(
      "after",
      examples({
        "turnwise net query asia.bif --given smoke=yes --given xray=yes --ask lung": "one posterior",
        'turnwise net query child.bif.gz --given "CO2Report=>=7.5" --explain':
          "the most probable explanation",
        "turnwise net query alarm.bif --cases cases.jsonl > answers.jsonl": "many cases, compiled once",
      }),
    )
    .action(async (network, options) => (await import("./query.ts")).run(network, options));
}

function addLearn(net: Command): void {
  net
    .command("learn")
    .summary("learn a network from a table")
    .description(
      "Learn a network by K2, from an empty graph: a column's parents are among the columns before it. " +
        "A numeric column with more than ten values is cut into ten equally full bins.",
    )
    .argument("<table>", "a CSV, TSV, ARFF or LIBSVM file")
    .requiredOption("--out <network>", `a file ${NETWORK_TO_WRITE}`)
    .option("--max-parents <n>", "the most parents that a variable may have (default: 3)", wholeNumber(0))
    .addOption(encodingOption())
    .addHelpText(
      "after",
      examples({
        "turnwise net learn patients.csv --out patients.bif --max-parents 2": "a variable for each column",
      }),
    )
    .action(async (table, options) => (await import("./learn.ts")).run(table, options));
}

function addConvert(net: Command): void {
  net
    .command("convert")
    .description("write a network in another format, or draw it")
    .argument("<in>", NETWORK_TO_READ)
    .argument("<out>", `a file ${NETWORK_TO_WRITE}`)
    .addOption(encodingOption())
    .addHelpText(
      "after",
      examples({
        "turnwise net convert asia.bif.gz asia.xml": "XMLBIF, which Weka reads",
        "turnwise net convert asia.bif asia.dot && dot -Tsvg asia.dot > asia.svg": "a drawing",
      }),
    )
    .action(async (from, to, options) => (await import("./convert.ts")).run(from, to, options));
}

export function addNet(program: Command): void {
  const net = program
    .command("net")
    .description("query, learn and convert Bayesian networks")
    .addHelpText(
      "after",
      examples({
        "turnwise net learn weather.csv --out weather.bif": "a network from a table",
        "turnwise net query weather.bif --given outlook=sunny": "what follows from a fact",
      }),
    );
  addQuery(net);
  addLearn(net);
  addConvert(net);
}
