import { useMemo, type ReactNode } from "react";
import { Input } from "../../components/inputs.tsx";
import { describeFile } from "../files/names.ts";
import { useContentList } from "../files/queries.ts";
import { checkAddress, tidyAddress, type DocumentKind } from "./addresses.ts";

export function AddressInput(props: {
  kind: DocumentKind;
  label: string;
  value: string;
  onChange: (typed: string) => void;
  /** Nothing is typed yet, so a fault is not pointed out. */
  isUntouched: boolean;
}): ReactNode {
  const { kind, isUntouched, ...input } = props;
  const list = useContentList().data;
  const taken = useMemo(() => {
    const live = list?.files.flatMap(({ path }) => path ?? []) ?? [];
    const drafts =
      list?.drafts.flatMap(({ file, path }) => path ?? describeFile(file).path ?? []) ?? [];
    return new Set([...live, ...drafts]);
  }, [list]);
  const path = tidyAddress(kind, input.value);
  return (
    <Input
      {...input}
      required
      spellCheck={false}
      autoCapitalize="none"
      maxLength={200}
      hint={isUntouched ? undefined : `Visitors find it at ${path}`}
      validity={isUntouched ? undefined : checkAddress(kind, path, taken)}
    />
  );
}
