import { useQuery, type UseQueryOptions, type UseQueryResult } from "@tanstack/react-query";
import { safeDefault, type DocumentName } from "#domain/config/documents.ts";
import type { StoredDocument } from "#domain/operator/api.ts";
import { client } from "../api/client.ts";
import { queryClient } from "../api/query-client.ts";
import { parseObject } from "./json.ts";

export interface ConfigDocument extends StoredDocument {
  /** Undefined when an edit in KV left something that is not a JSON object. */
  json: unknown;
}

// Documents stay cached, so that a screen opens at once. Their revision tells whether they have
// changed, which spares comparing 50,000 redirects.
queryClient.setQueryDefaults(["document"], { gcTime: Infinity, structuralSharing: false });

async function fetchDocument(name: DocumentName): Promise<ConfigDocument> {
  const stored = await client.document(name);
  const known = queryClient.getQueryData<ConfigDocument>(["document", name]);
  if (known?.revision === stored.revision && known.publication === stored.publication) return known;
  return { ...stored, json: stored.text ? parseObject(stored.text) : safeDefault(name) };
}

export function useDocument(
  name: DocumentName,
  options?: Partial<UseQueryOptions<ConfigDocument>>,
): UseQueryResult<ConfigDocument> {
  return useQuery({ queryKey: ["document", name], queryFn: () => fetchDocument(name), ...options });
}

/** Gives the newest revision. A read already under way may predate a save, so it is dropped. */
export async function reloadDocument(name: DocumentName): Promise<ConfigDocument> {
  const newest = await fetchDocument(name);
  await queryClient.cancelQueries({ queryKey: ["document", name] });
  queryClient.setQueryData(["document", name], newest);
  return newest;
}
