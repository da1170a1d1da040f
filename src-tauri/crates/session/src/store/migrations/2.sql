-- One row, if any: who has seen which fleet, where no finished game tells of it.
CREATE TABLE sightings (id INTEGER PRIMARY KEY CHECK (id = 1), sightings TEXT NOT NULL) STRICT;

-- A career has more in it now, so each is worked out anew.
UPDATE players SET career = 'null';
