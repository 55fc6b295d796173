import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, it } from "vitest";
import { program } from "./program.ts";

const PAGE = resolve(import.meta.dirname, "../../docs/src/reference/commands.md");

function sectionsOf(command, above = []) {
  const names = [...above, command.name()];
  let help = "";
  command.configureOutput({
    writeOut: (text) => {
      help += text;
    },
    getOutHelpWidth: () => 100,
  });
  command.outputHelp();
  const heading = `${names.length > 2 ? "###" : "##"} \`${names.join(" ")}\``;
  return [
    `${heading}\n\n\`\`\`text\n${help}\`\`\`\n`,
    ...command.commands.flatMap((each) => sectionsOf(each, names)),
  ];
}

it("has its help in the manual (after a change, `pnpm reference` rewrites the page)", async () => {
  const [written] = /^[\s\S]*?-->\n/.exec(readFileSync(PAGE, "utf8"));
  await expect([written, ...sectionsOf(program)].join("\n")).toMatchFileSnapshot(PAGE);
});
