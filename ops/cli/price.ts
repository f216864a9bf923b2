import { Command, InvalidArgumentError } from "commander";
import { errorMessage } from "#domain/errors.ts";
import type { OperatorClient } from "#domain/operator/client.ts";
import { parseAmount, formatAmount } from "#domain/operator/money.ts";
import { UserError } from "../user-error.ts";
import { notAmong } from "./arguments.ts";
import type { Connect } from "./connection.ts";
import { openDocument } from "./documents.ts";
import type { FieldPath } from "./field-path.ts";
import { print, printJson, table } from "./output.ts";
import { saveFields, savingCommand, type SaveFlags } from "./saving.ts";

type Flags = SaveFlags & { month?: number; year?: number };

const amount = (hundredths: number | undefined): string =>
  hundredths === undefined ? "-" : formatAmount(hundredths);

function price(typed: string): number {
  try {
    return parseAmount(typed);
  } catch (error) {
    throw new InvalidArgumentError(errorMessage(error));
  }
}

export function priceCommand(site: Connect): Command {
  const group = new Command("price").description("what the plans cost");
  group
    .command("list")
    .description("list each plan's prices; for business plans they are per user")
    .option("--json", "print JSON, in hundredths")
    .action(async ({ json }: { json?: boolean }) => {
      const { plans } = (await openDocument(site(), "pricing")).value;
      if (json) return printJson(plans);
      const rows = plans.flatMap(({ id, prices }) =>
        Object.entries(prices).map(([currency, { month, year }]) => [
          id,
          currency,
          amount(month),
          amount(year),
        ]),
      );
      print(table([["Plan", "Currency", "Month", "Year"], ...rows]));
    });
  savingCommand(group, "set <plan> <currency>", "change a plan's price in one currency")
    .option("--month <amount>", "billed each month, such as 11.99", price)
    .option("--year <amount>", "billed each year, such as 95.88", price)
    .action((plan: string, currency: string, flags: Flags) =>
      setPrice(site(), plan, currency.toUpperCase(), flags),
    );
  return group;
}

async function setPrice(
  client: OperatorClient,
  plan: string,
  currency: string,
  flags: Flags,
): Promise<void> {
  const { stored, value } = await openDocument(client, "pricing");
  const plans = value.plans.map(({ id }) => id);
  if (!plans.includes(plan)) throw notAmong("plan", plan, plans);
  if (!value.currencies.includes(currency)) throw notAmong("currency", currency, value.currencies);
  const fields = (["month", "year"] as const).flatMap((period): [FieldPath, number][] => {
    const typed = flags[period];
    const path = ["plans", plan, "prices", currency, period];
    return typed === undefined ? [] : [[path, typed]];
  });
  if (fields.length === 0) throw new UserError("Give the new price with --month or --year.");
  await saveFields(client, stored, fields, flags);
}
