import { Command, InvalidArgumentError } from "commander";
import { errorMessage } from "#domain/errors.ts";
import { parseAmount, formatAmount } from "#domain/operator/money.ts";
import { UserError } from "../user-error.ts";
import { findById, unknownNameError } from "./arguments.ts";
import type { Connect } from "./connection.ts";
import { openDocument } from "./documents.ts";
import { print, printJson, table } from "./output.ts";
import { saveFields, savingCommand, type SaveFlags } from "./saving.ts";

type Flags = SaveFlags & { month?: number; year?: number };

const formatCell = (hundredths: number | undefined): string =>
  hundredths === undefined ? "-" : formatAmount(hundredths);

function parsePrice(typed: string): number {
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
        Object.entries(prices).map(([code, { month, year }]) => [
          id,
          code,
          formatCell(month),
          formatCell(year),
        ]),
      );
      print(table([["Plan", "Currency", "Month", "Year"], ...rows]));
    });
  savingCommand(group, "set <plan> <currency>", "change a plan's price in one currency")
    .option("--month <amount>", "billed each month, such as 11.99", parsePrice)
    .option("--year <amount>", "billed each year, such as 95.88", parsePrice)
    .action((plan: string, currency: string, flags: Flags) =>
      saveFields(site(), "pricing", flags, ({ plans, currencies }) => {
        findById("plan", plan, plans);
        const code = currency.toUpperCase();
        if (!currencies.includes(code)) throw unknownNameError("currency", code, currencies);
        const periods = (["month", "year"] as const).filter((period) => period in flags);
        if (periods.length === 0) throw new UserError("Give the new price with --month or --year.");
        return periods.map((period) => [["plans", plan, "prices", code, period], flags[period]]);
      }),
    );
  return group;
}
