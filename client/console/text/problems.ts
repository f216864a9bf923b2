import type { Problem } from "#domain/problems.ts";
import { parsePlanPlaceholder } from "#domain/text/plan-marks.ts";
import { describeColourProblem } from "./colours.ts";
import { capitalise } from "./labels.ts";

const SENTENCES = new Map([
  ["required", "Fill this in."],
  ["not_integer", "Expected a whole number."],
  ["invalid_time", "Pick a date and a time."],
  ["invalid_tag_id", "Enter the ID alone. It has only digits."],
  ["invalid_attribute", "Only id and names that start with data- can be passed on."],
  ["missing_category", "Choose the consent that it needs."],
  ["invalid_price", "Enter a price."],
  ["shown_before_hidden", "Expected a time after the countdown is hidden."],
]);

/** A problem as a sentence for someone who has never seen the schema. */
export function describeProblem(problem: Problem): string {
  const { code, message, bound } = problem;
  if (bound) {
    const { limit, inclusive, unit } = bound;
    const [within, beyond] =
      code === "too_big" ? ["at most", "less than"] : ["at least", "more than"];
    return `Expected ${inclusive ? within : beyond} ${limit}${unit ? ` ${unit}` : ""}.`;
  }
  const stop = message.endsWith(".") || message.endsWith("?") ? "" : ".";
  return (
    SENTENCES.get(code) ??
    describePlanProblem(problem) ??
    describeColourProblem(problem) ??
    capitalise(message) + stop
  );
}

function describePlanProblem({ code, found = "", expected = "" }: Problem): string | undefined {
  const { id, field } = parsePlanPlaceholder(found) ?? {};
  const reasons: Record<string, string> = {
    unknown_plan: `there is no plan “${id}”.${expected && ` The plans are: ${expected}.`}`,
    missing_size: "that plan has no storage size.",
    missing_price: `that plan has no ${field === "month" ? "monthly" : "yearly"} price in ${expected}.`,
  };
  if (code === "placeholder_in_address")
    return "A price or size cannot be part of a link's address or a clause's title.";
  return reasons[code] && `The site cannot fill in {{${found}}}, since ${reasons[code]}`;
}
