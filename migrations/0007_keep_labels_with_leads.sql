-- The form's English labels and field types as JSON, so that a lead outlasts a change to its form.
ALTER TABLE submissions ADD COLUMN labels TEXT;
CREATE INDEX submissions_by_form ON submissions (form, created_at);
