/** Runs the statements as one transaction. Gives false when someone else has taken one of their keys. */
export async function runIfFirst(
  database: D1Database,
  statements: D1PreparedStatement[],
): Promise<boolean> {
  try {
    await database.batch(statements);
    return true;
  } catch (error) {
    if (String(error).includes("UNIQUE constraint")) return false;
    throw error;
  }
}
