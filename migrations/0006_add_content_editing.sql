-- A row for each switch of the live release. Its primary key decides between two publishers.
CREATE TABLE releases (
  sequence INTEGER PRIMARY KEY,
  id TEXT NOT NULL,
  -- The KV key that says how this release differs from git. Null when it does not.
  ledger TEXT,
  published_at INTEGER NOT NULL,
  -- As JSON, the KV keys that a launch changed together with the release.
  mark TEXT,
  -- Whether KV's `release` has been written, and whether unused keys have been removed since.
  is_switched INTEGER NOT NULL DEFAULT 0,
  is_cleaned INTEGER NOT NULL DEFAULT 0,
  cleaning_until INTEGER NOT NULL DEFAULT 0
);

-- `text` is null for a removal. `base` is the live revision that it started from, or 0.
-- A draft is `launched` while its launch is live, so that an undo can give it back.
CREATE TABLE content_revisions (
  file TEXT NOT NULL,
  revision INTEGER NOT NULL,
  state TEXT NOT NULL CHECK (state IN ('published', 'draft', 'launched', 'discarded')),
  launch TEXT NOT NULL DEFAULT '',
  base INTEGER NOT NULL,
  source TEXT NOT NULL CHECK (source IN ('console', 'git')),
  author TEXT NOT NULL,
  note TEXT NOT NULL,
  created_at INTEGER NOT NULL,
  text TEXT,
  PRIMARY KEY (file, revision)
);
CREATE UNIQUE INDEX content_drafts ON content_revisions (launch, file) WHERE state = 'draft';

-- `applied` is a JSON list of [file, the revision before, the revision after].
CREATE TABLE launches (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  state TEXT NOT NULL CHECK (state IN ('draft', 'scheduled', 'live', 'failed', 'undone')),
  time INTEGER,
  zone TEXT NOT NULL DEFAULT 'UTC',
  error TEXT,
  applied TEXT,
  author TEXT NOT NULL,
  created_at INTEGER NOT NULL
) WITHOUT ROWID;

-- Every `upload:` key in KV, which cannot list what was written a moment ago.
CREATE TABLE uploads (
  key TEXT PRIMARY KEY,
  size INTEGER NOT NULL,
  created_at INTEGER NOT NULL
) WITHOUT ROWID;

-- A backup's console edits, from the moment a restore brings them until they are live again.
CREATE TABLE content_edits (
  file TEXT PRIMARY KEY,
  text TEXT,
  git_text TEXT
);
