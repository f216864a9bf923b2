import type { ReactNode } from "react";
import { Form } from "../components/inputs.tsx";
import { FormContext, type FormState } from "../forms/form-context.tsx";
import { ProblemList } from "../forms/problem-list.tsx";
import type { ChangeRequest } from "./change-request.ts";
import { useFormProblems } from "./form-problems.ts";
import { useReview } from "./review.tsx";

interface EditFormProps extends Omit<FormState, "problems"> {
  className?: string;
  buildChange: () => ChangeRequest;
  children: ReactNode;
}

/** Submitting it opens the review, or shows the change's problems above and beside its fields. */
export function EditForm({ className, buildChange, children, ...form }: EditFormProps): ReactNode {
  const { review } = useReview();
  const { problems, round, report } = useFormProblems(form.json, buildChange);
  const submit = (): void => review({ ...buildChange(), onProblems: report });
  return (
    <Form className={className} onSubmit={submit}>
      <ProblemList key={round} problems={problems} formPath={form.path} />
      <FormContext value={{ ...form, problems }}>{children}</FormContext>
    </Form>
  );
}
