/**
 * English for the interface texts that locale files of release 1 lack. It applies only where a site
 * has no text of its own under the key, so older content goes on working under a newer Worker.
 */
export const ADDED_TEXTS: Readonly<Record<string, string>> = {
  // Offers

  // Forms

  // Blog
};
