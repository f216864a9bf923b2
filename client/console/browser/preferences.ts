type Preference = "name" | "zone" | "country";

/** A browser may forbid storage, and the console then works without remembering. */
export function readPreference(preference: Preference): string {
  try {
    return localStorage.getItem(`console.${preference}`) ?? "";
  } catch {
    return "";
  }
}

export function savePreference(preference: Preference, value: string): void {
  try {
    localStorage.setItem(`console.${preference}`, value);
  } catch {
    // Storage is forbidden, so the choice lasts until the next load.
  }
}
