/** One line of JSON, whose fields Workers Logs can search. Nothing that names a visitor goes in. */
export function logProblem(event: string, fields: Record<string, unknown>): void {
  console.error(JSON.stringify({ level: "error", event, ...fields }));
}
