-- All of a day's counts, as JSON. `batches` names the last batch that each counter added, so that
-- none is added twice, and `version` decides between two counters that write at once.
CREATE TABLE daily_counts (
  day TEXT PRIMARY KEY,
  version INTEGER NOT NULL,
  batches TEXT NOT NULL,
  counts TEXT NOT NULL
) WITHOUT ROWID;

-- The first release's rows of a past day, added up once. It is no part of a backup.
CREATE TABLE released_counts (
  day TEXT PRIMARY KEY,
  counts TEXT NOT NULL
) WITHOUT ROWID;
