import type { Command } from "commander";
import { SITE_ROOT } from "../project.ts";
import { researchCommand } from "../research/command.ts";
import { nameTarget } from "./output.ts";

export function localResearchCommand(): Command {
  return researchCommand().hook("preAction", () => nameTarget(`the files in ${SITE_ROOT}`));
}
