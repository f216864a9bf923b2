import { pathToFileURL } from "node:url";

// Runs `SCRIPT COMMAND --help` for each command, and ends each answer with a form feed.
// One process does them all, since a process for each would take twenty seconds.
const [node, , script, ...commands] = process.argv;

process.exit = () => {
  throw new Error("The command ended.");
};
for (const [at, command] of commands.entries()) {
  process.argv = [node, script, ...command.split(" "), "--help"];
  await import(`${pathToFileURL(script)}?${at}`).catch(() => {});
  process.stdout.write("\f");
}
