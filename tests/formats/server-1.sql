-- A server's database of version 1, with a rematch under way. Later versions must still read it.
PRAGMA user_version = 1;

CREATE TABLE games (
    key INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    setup TEXT NOT NULL,
    white BLOB,
    black BLOB,
    at_ms INTEGER NOT NULL,
    day INTEGER NOT NULL
) STRICT;

CREATE INDEX games_by_day ON games (day);

CREATE TABLE events (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    at_ms INTEGER NOT NULL,
    event TEXT NOT NULL,
    PRIMARY KEY (game, seq)
) STRICT, WITHOUT ROWID;

CREATE TABLE server (uptime_ms INTEGER NOT NULL, probe BLOB) STRICT;

INSERT INTO server VALUES (71000, NULL);
INSERT INTO games VALUES (1, '040g2081040g2081', '{"spec":"chess","position":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","date":"2026.12.30","names":{"white":"Bob","black":"Ann"},"controls":{"white":{"base_ms":300000,"increment_ms":3000},"black":{"base_ms":300000,"increment_ms":3000}},"round":2,"score":{"white":2,"black":0},"seq":7}', X'c056943017dce18fe2a7c4b4ae074a2bd42726f323e5debffb2f48f447caf7b5', X'ebe7fb467e7fb1b0cb604819972a61a6ed17e0020daf80660efa8690aff439e3', 50000, 20817);
INSERT INTO events VALUES (1, 8, 60000, '{"by":"white","action":"move","move":"e2e4","clocks":{"white":300000,"black":300000}}');
INSERT INTO events VALUES (1, 9, 61000, '{"by":"white","action":"offer-takeback"}');
INSERT INTO events VALUES (1, 10, 62000, '{"by":"black","action":"accept","clocks":{"white":303000,"black":298000}}');
INSERT INTO events VALUES (1, 11, 63000, '{"by":"white","action":"move","move":"d2d4","clocks":{"white":302000,"black":298000}}');
INSERT INTO events VALUES (1, 12, 64000, '{"by":"black","action":"offer-draw"}');
INSERT INTO events VALUES (1, 13, 65000, '{"by":"white","action":"decline"}');
