import { OPERATOR_API } from "#domain/operator/api.ts";

/** Where the console shows a file such as /media/desk.png, which need not be public yet. */
export const consoleMediaUrl = (path: string): string => `${OPERATOR_API}/content${path}`;
