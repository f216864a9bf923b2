-- Where the lead's visit came from, as JSON. Null without analytics consent.
ALTER TABLE submissions ADD COLUMN source TEXT;

-- Amounts are hundredths. `groups` is a JSON list of [dimension, name]: the rows of order_totals
-- that the order and its refunds add to.
CREATE TABLE orders (
  id TEXT PRIMARY KEY,
  day TEXT NOT NULL,
  amount INTEGER NOT NULL,
  currency TEXT NOT NULL,
  is_repeat INTEGER NOT NULL,
  is_attributed INTEGER NOT NULL,
  groups TEXT NOT NULL,
  is_counted INTEGER NOT NULL DEFAULT 0
) WITHOUT ROWID;

-- A refund stays uncounted until its order has arrived.
CREATE TABLE refunds (
  id TEXT PRIMARY KEY,
  order_id TEXT NOT NULL,
  amount INTEGER NOT NULL,
  currency TEXT NOT NULL,
  is_counted INTEGER NOT NULL DEFAULT 0
) WITHOUT ROWID;
CREATE INDEX refunds_waiting ON refunds (order_id) WHERE is_counted = 0;

-- Reports read only this table, so their cost follows the period and not the number of orders.
CREATE TABLE order_totals (
  dimension TEXT NOT NULL,
  day TEXT NOT NULL,
  name TEXT NOT NULL,
  currency TEXT NOT NULL,
  orders INTEGER NOT NULL,
  repeats INTEGER NOT NULL,
  attributed INTEGER NOT NULL,
  paid INTEGER NOT NULL,
  refunded INTEGER NOT NULL,
  PRIMARY KEY (dimension, day, name, currency)
) WITHOUT ROWID;

-- The settings of each run, as JSON, so that its results outlive a change of config:experiments.
-- The days say where in daily_counts to look for them.
CREATE TABLE experiment_runs (
  id TEXT PRIMARY KEY,
  settings TEXT NOT NULL,
  started_at INTEGER NOT NULL,
  last_day TEXT NOT NULL
) WITHOUT ROWID;
