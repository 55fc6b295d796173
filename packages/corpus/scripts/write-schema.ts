import { writeFileSync } from "node:fs";
import { dialogueJsonSchema } from "../src/native/dialogue-schema.ts";

writeFileSync(new URL("../schema/dialogue.json", import.meta.url), JSON.stringify(dialogueJsonSchema()));
