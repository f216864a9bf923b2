import { describe, expect, test } from "vitest";
import { FORM_NAMES } from "#domain/forms/definitions.ts";
import { siteForFile } from "../support/browser.ts";
import { answerFirst } from "../support/navigation.ts";
import { formVisitor } from "../support/form-page.ts";
import { FORMS } from "../support/forms.ts";
import { ADMIN_TOKEN } from "../support/server.ts";

const site = siteForFile();
const focused = (locator) => locator.and(locator.page().locator(":focus")).waitFor();

describe.each([
  ["on", true],
  ["off", false],
])("with scripts %s", (_, javaScriptEnabled) => {
  const visit = () => formVisitor(site, { javaScriptEnabled, reducedMotion: "reduce" });

  test("every form is sent and stored, and a reload adds nothing", async () => {
    const { page, open, fill, button, thanks, rows, email, problems } = await visit();
    for (const form of FORM_NAMES) {
      await open(FORMS[form].path);
      await fill(form);
      await button.click();
      await focused(thanks);
      expect(page.url().includes("sent="), form).toBe(!javaScriptEnabled);
    }
    await page.reload();
    expect(await rows()).toMatchObject(
      FORM_NAMES.map((form) => ({ form, fields: { ...FORMS[form].fields, email }, flags: "" })),
    );
    expect(problems).toEqual([]);
  });

  test("errors stand in a summary that takes focus and beside their fields, and nothing typed is lost", async () => {
    const { open, fill, field, card, button, summary, thanks, rows } = await visit();
    await open("/teams");
    await fill("sales", { name: "", phone: "call me", comment: "Two\nlines" });
    await button.click();
    await focused(summary);
    expect(await summary.getByRole("link").allTextContents()).toEqual([
      "Name: Fill in this field.",
      "Phone: Use digits, with a + before the country code.",
    ]);
    const message = card.locator(`#${await field("name").getAttribute("aria-describedby")}`);
    expect(await message.textContent()).toBe("Fill in this field.");

    await summary.getByRole("link").first().click();
    await focused(field("name"));
    await field("name").fill("山田 太郎");
    await button.click();
    await expect.poll(() => card.locator("[aria-invalid], .field-error").count()).toBe(2);
    await field("phone").fill("+81 (3) 1234-5678");
    await field("phone").press("Enter");
    await thanks.waitFor();
    expect(await rows()).toMatchObject([
      {
        fields: { name: "山田 太郎", phone: "+81312345678", country: "DE", comment: "Two\nlines" },
      },
    ]);
  });

  test("whoever pastes more than a request holds is told which field is too long, and can mend it", async () => {
    const { open, fill, field, button, summary, thanks, rows } = await visit();
    await open("/write");
    await fill("contact");
    await field("comment").evaluate((area) => void (area.value = "?/?/?\n".repeat(7000)));
    await button.click();
    expect(await summary.textContent()).toContain(
      "Message: This is too long. The character limit is 5,000.",
    );
    await field("comment").fill("Shorter");
    await button.click();
    await thanks.waitFor();
    expect(await rows()).toMatchObject([{ fields: { name: "Ada Okafor", comment: "Shorter" } }]);
  });

  test("an unsubscribe link takes one press, and a broken one asks for the address", async () => {
    const { open, field, button, thanks, rows, email } = await visit();
    const response = await fetch(`${site.server.origin}/admin/api/people/unsubscribe-link`, {
      method: "POST",
      body: JSON.stringify({ email }),
      headers: { Authorization: `Bearer ${ADMIN_TOKEN}` },
    });
    const { url } = await response.json();
    await open(url);
    await button.click();
    await thanks.waitFor();

    await open(url.slice(0, -5));
    await button.click();
    await field("email").fill(email);
    await button.click();
    await thanks.waitFor();
    expect(await rows()).toHaveLength(2);
  });
});

test("after a lost connection the form is still filled, and the events carry none of it", async () => {
  const { page, open, fill, button, summary, thanks, rows } = await formVisitor(site);
  await open("/write");
  await fill("contact");
  await answerFirst(page, "**/write", 1, (route) => route.abort());
  await button.click();
  await focused(summary);
  expect(await summary.textContent()).toMatch(/Send it again, or write to help@/);

  await button.dblclick();
  await thanks.waitFor();
  expect(await rows()).toHaveLength(1);
  const events = await page.evaluate(() => window.dataLayer);
  expect(events.filter(({ event }) => event === "submit")).toMatchObject([
    { action: "Form error", label: "contact" },
    { action: "Form submit", label: "contact" },
  ]);
  expect(JSON.stringify(events)).not.toMatch(/Okafor|@example\.com|4930123456|Hello/);
});
