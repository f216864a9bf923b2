-- An unsubscribe moves here when its submission is deleted, so that it outlasts it. `address` is the
-- email address or, once that person is erased, its keyed hash, which has no @.
CREATE TABLE opt_outs (
  address TEXT PRIMARY KEY,
  created_at INTEGER NOT NULL
) WITHOUT ROWID;

-- The hashes' key is data and no Worker secret, so that neither a new secret nor a restore into
-- another site can undo an opt-out.
CREATE TABLE opt_out_keys (
  key TEXT PRIMARY KEY
) WITHOUT ROWID;

CREATE INDEX submissions_by_email ON submissions (email, form, created_at);
CREATE INDEX submissions_unsent ON submissions (form) WHERE deliver_at IS NULL AND delivered_at IS NULL;
