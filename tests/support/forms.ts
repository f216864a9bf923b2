const ADA = { name: "Ada Okafor", email: "ada@example.com" };

/** Each form's page, and values that it takes and stores unchanged. */
export const FORMS = {
  contact: { path: "/write", fields: { ...ADA, phone: "+4930123456", comment: "Hello" } },
  sales: {
    path: "/teams",
    fields: { ...ADA, company: "Example GmbH", country: "DE", licenseAmount: "25" },
  },
  affiliate: { path: "/partners", fields: { ...ADA, website: "https://example.com" } },
  creators: { path: "/channels", fields: { ...ADA, website: "https://example.com/@ada" } },
  referral: {
    path: "/refer",
    fields: { ...ADA, company: "Example GmbH", contactEmail: "ben@example.com" },
  },
  invite: { path: "/tell-a-friend", fields: { email: ADA.email, contactEmail: "ben@example.com" } },
  report: { path: "/study", fields: ADA },
  unsubscribe: { path: "/opt-out", fields: { email: ADA.email } },
};

/** What a browser would post for a form, with these fields changed. */
export const filled = (form, changes = {}) => ({
  form,
  nonce: "nonce",
  ...FORMS[form].fields,
  ...changes,
});

export async function readSubmissions(db) {
  const { results } = await db.prepare("SELECT * FROM submissions ORDER BY created_at").all();
  return results.map((row) => ({ ...row, fields: JSON.parse(row.fields) }));
}
