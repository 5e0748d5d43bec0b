BEGIN TRANSACTION;
CREATE TABLE lobby_names (
	room VARCHAR NOT NULL, 
	player VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	flagged BOOLEAN NOT NULL, 
	PRIMARY KEY (room, player)
);
INSERT INTO "lobby_names" VALUES('PQFGQB','077a23ede514c929','Zoë',0);
INSERT INTO "lobby_names" VALUES('PQFGQB','cee4bdf23e557c59','小明',0);
INSERT INTO "lobby_names" VALUES('PQFGQB','145658c29e41d7c8','سلمى',0);
INSERT INTO "lobby_names" VALUES('PQFGQB','9dcf2a755722610a','Quillon',0);
INSERT INTO "lobby_names" VALUES('PQFGQB','c1077df288f4486d','Zoë',0);
CREATE TABLE lobby_pairs (
	room VARCHAR NOT NULL, 
	one VARCHAR NOT NULL, 
	other VARCHAR NOT NULL, 
	PRIMARY KEY (room, one, other)
);
INSERT INTO "lobby_pairs" VALUES('PQFGQB','077a23ede514c929','cee4bdf23e557c59');
CREATE TABLE lobby_rooms (
	code VARCHAR NOT NULL, 
	teacher VARCHAR NOT NULL, 
	school VARCHAR, 
	owner VARCHAR, 
	opened_at BIGINT NOT NULL, 
	closed BOOLEAN NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "lobby_rooms" VALUES('FCTGCH','1d6477fb150f670c',NULL,NULL,1798196154444,1);
INSERT INTO "lobby_rooms" VALUES('PQFGQB','97e233c7feddf80b',NULL,NULL,1798196154998,0);
CREATE TABLE lobby_schema_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT lobby_schema_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "lobby_schema_version" VALUES('0001');
CREATE TABLE scoreboard_schema_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT scoreboard_schema_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "scoreboard_schema_version" VALUES('0001');
CREATE TABLE scoreboard_scores (
	room VARCHAR NOT NULL, 
	round INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	points FLOAT NOT NULL, 
	PRIMARY KEY (room, round, number, seat)
);
INSERT INTO "scoreboard_scores" VALUES('FCTGCH',1,1,0,9.0);
INSERT INTO "scoreboard_scores" VALUES('FCTGCH',1,1,1,9.0);
INSERT INTO "scoreboard_scores" VALUES('PQFGQB',1,1,0,10.0);
INSERT INTO "scoreboard_scores" VALUES('PQFGQB',1,1,1,0.0);
INSERT INTO "scoreboard_scores" VALUES('PQFGQB',1,2,0,0.0);
INSERT INTO "scoreboard_scores" VALUES('PQFGQB',1,2,1,0.0);
INSERT INTO "scoreboard_scores" VALUES('LSPWPHSNKDWKMBWK',1,1,0,6.0);
INSERT INTO "scoreboard_scores" VALUES('LSPWPHSNKDWKMBWK',1,1,1,0.0);
INSERT INTO "scoreboard_scores" VALUES('QBVDJHQDZHWKWNDV',1,1,0,104.0);
INSERT INTO "scoreboard_scores" VALUES('QBVDJHQDZHWKWNDV',1,1,1,33.0);
INSERT INTO "scoreboard_scores" VALUES('MXBHCRFCZXVLLNWB',1,1,0,0.0);
INSERT INTO "scoreboard_scores" VALUES('MXBHCRFCZXVLLNWB',1,1,1,0.0);
INSERT INTO "scoreboard_scores" VALUES('FQZKFZTTXXZZVSJC',1,1,0,63.0);
INSERT INTO "scoreboard_scores" VALUES('FQZKFZTTXXZZVSJC',1,1,1,44.0);
CREATE TABLE timer_reminders (
	log VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	turn INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	claimed_until BIGINT NOT NULL, 
	PRIMARY KEY (log)
);
INSERT INTO "timer_reminders" VALUES('F0A967078A2F891BD5D10D2C5FD4EC37','profile',1,0,1798800955637,0);
INSERT INTO "timer_reminders" VALUES('FCTGCH','room',6,0,1798282555624,0);
INSERT INTO "timer_reminders" VALUES('PQFGQB','room',20,0,1798210555838,0);
INSERT INTO "timer_reminders" VALUES('PQFGQB-2-1','table',1,1,1798196590644,0);
INSERT INTO "timer_reminders" VALUES('PQFGQB-2-2','table',1,1,1798196590664,0);
INSERT INTO "timer_reminders" VALUES('LSPWPHSNKDWKMBWK','room',3,0,1798282557152,0);
INSERT INTO "timer_reminders" VALUES('QBVDJHQDZHWKWNDV','room',2,0,1798196157196,0);
INSERT INTO "timer_reminders" VALUES('MXBHCRFCZXVLLNWB','room',2,0,1798196157237,0);
INSERT INTO "timer_reminders" VALUES('CSQJRJLHRDKCLBDV','room',1,0,1798196157212,0);
INSERT INTO "timer_reminders" VALUES('FQZKFZTTXXZZVSJC','room',2,0,1798196157318,0);
CREATE TABLE timer_schema_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT timer_schema_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "timer_schema_version" VALUES('0001');
CREATE TABLE timer_uptime (
	id INTEGER NOT NULL, 
	last_beat BIGINT NOT NULL, 
	down_until BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "timer_uptime" VALUES(1,1798196157151,1798196154428);
CREATE INDEX lobby_rooms_by_owner ON lobby_rooms (owner, opened_at);
CREATE INDEX lobby_rooms_by_school ON lobby_rooms (school, opened_at);
CREATE INDEX lobby_rooms_by_time ON lobby_rooms (opened_at);
CREATE INDEX timer_reminders_due ON timer_reminders (kind, at);
COMMIT;
PRAGMA user_version = 0;
