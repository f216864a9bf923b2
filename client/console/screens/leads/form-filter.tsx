import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { client } from "../../api/client.ts";
import { useStatus } from "../../api/status.ts";
import { Select } from "../../components/inputs.tsx";
import type { Option } from "../../text/labels.ts";

/** Offers the site's forms, and those that are gone but have left leads. */
export function FormFilter(props: { value: string; onChange: (form: string) => void }): ReactNode {
  const { forms } = useStatus();
  const { data = forms } = useQuery({
    queryKey: ["lead-forms"],
    queryFn: () => client.call("leadForms", {}),
  });
  const options = data.map(({ name, title }): Option => [
    name,
    forms.some((form) => form.name === name) ? title : `${title} (removed)`,
  ]);
  return <Select {...props} label="Form" options={[["", "All forms"], ...options]} />;
}
