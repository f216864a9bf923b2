import type { ReactNode } from "react";
import { MAX_ALT_LENGTH } from "#domain/uploads/limits.ts";
import { client } from "../../api/client.ts";
import { Input, type InputProps } from "../../components/inputs.tsx";
import { refreshList, useContentList } from "../files/queries.ts";

export function AltTextInput(props: Omit<InputProps, "label">): ReactNode {
  return (
    <Input
      label="Alternative text"
      hint="What it shows, for readers who cannot see it. Leave it empty if it only decorates."
      maxLength={MAX_ALT_LENGTH}
      {...props}
    />
  );
}

/** Keeps a new upload's first alternative text as the proposal for its next use. */
export function useAltProposal(): (path: string, alt: string) => void {
  const drafts = useContentList().data?.drafts;
  return (path, alt) => {
    const waiting = drafts?.find(({ file }) => file === `content${path}`)?.media;
    if (!alt || !waiting || waiting.alt) return;
    // The text is in the document either way, so a failure here loses nothing that was typed.
    void client.call("describeMedia", { path, alt }).then(refreshList, () => undefined);
  };
}
