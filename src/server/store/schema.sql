CREATE TABLE games (
    key INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    -- The round's setup, as the protocol has it.
    setup TEXT NOT NULL,
    -- The SHA-256 of each seat's secret. An open seat has none.
    white BLOB,
    black BLOB,
    -- The uptime at which the round began.
    at_ms INTEGER NOT NULL,
    -- The day of the last change, counted from 1970.
    day INTEGER NOT NULL
) STRICT;

CREATE INDEX games_by_day ON games (day);

CREATE TABLE events (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    at_ms INTEGER NOT NULL,
    -- As the protocol has it.
    event TEXT NOT NULL,
    PRIMARY KEY (game, seq)
) STRICT, WITHOUT ROWID;

-- One row. `probe` is filled and emptied to see whether a full disk has room again.
CREATE TABLE server (uptime_ms INTEGER NOT NULL, probe BLOB) STRICT;

INSERT INTO server VALUES (0, NULL);
