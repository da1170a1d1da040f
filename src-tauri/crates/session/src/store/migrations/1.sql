-- Released, and never edited: a change is a new migration. Every TEXT but `list` is JSON.

-- One row: a copy of what the store plugin holds.
CREATE TABLE preferences (id INTEGER PRIMARY KEY CHECK (id = 1), preferences TEXT NOT NULL) STRICT;

-- `career` is what the player's baselines and games add up to.
CREATE TABLE players (id INTEGER PRIMARY KEY, place INTEGER NOT NULL, player TEXT NOT NULL, career TEXT NOT NULL) STRICT;

-- The games in hand, of any kind, in the order in which they were last played.
CREATE TABLE saved_games (place INTEGER PRIMARY KEY, game TEXT NOT NULL) STRICT;

-- The settings and saved games on either side of each import that can be undone.
CREATE TABLE imports (id INTEGER PRIMARY KEY, before TEXT NOT NULL, after TEXT NOT NULL) STRICT;

-- Finished games. `key` is the same on every device. `id` is too, unless one game was finished in two ways.
CREATE TABLE games (
  key INTEGER PRIMARY KEY,
  id INTEGER NOT NULL UNIQUE,
  finished_at INTEGER NOT NULL,
  is_scored INTEGER NOT NULL,
  is_learned INTEGER NOT NULL,
  entry TEXT NOT NULL
) STRICT;
CREATE INDEX games_by_time ON games (finished_at);

-- Whose each game is. `import` is the one that brought it to them, if any did.
CREATE TABLE seats (
  game INTEGER NOT NULL REFERENCES games,
  side INTEGER NOT NULL,
  player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED,
  list TEXT NOT NULL, -- 'battles' or 'hunts'
  level TEXT, -- of the computer
  rival INTEGER, -- the other person
  finished_at INTEGER NOT NULL,
  import INTEGER REFERENCES imports ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED,
  PRIMARY KEY (game, side),
  UNIQUE (game, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (player, list, finished_at, game);

-- A game for two stays for as long as either of its players does.
CREATE TRIGGER last_seat_removed AFTER DELETE ON seats BEGIN
  DELETE FROM games WHERE key = old.game AND NOT EXISTS (SELECT 1 FROM seats WHERE game = old.game);
END;

-- Sums from older releases, which dropped old games.
CREATE TABLE baselines (
  player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED,
  key INTEGER NOT NULL,
  sums TEXT NOT NULL,
  import INTEGER REFERENCES imports ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED,
  PRIMARY KEY (player, key)
) STRICT;

-- The files of older releases that have been read, in case the app is killed before they are all removed.
CREATE TABLE older_files (fingerprint INTEGER PRIMARY KEY) STRICT;
