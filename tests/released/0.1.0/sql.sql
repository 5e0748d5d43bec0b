BEGIN TRANSACTION;
CREATE TABLE lobby_names (
	room VARCHAR NOT NULL, 
	player VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	flagged BOOLEAN NOT NULL, 
	PRIMARY KEY (room, player)
);
INSERT INTO "lobby_names" VALUES('HDKRKZ','6965dd45da221725','Zoë',0);
INSERT INTO "lobby_names" VALUES('HDKRKZ','1561d9e1d054ad25','小明',0);
INSERT INTO "lobby_names" VALUES('HDKRKZ','e95ebc573964e1b2','سلمى',0);
INSERT INTO "lobby_names" VALUES('HDKRKZ','6cf09366edd04336','Quillon',0);
INSERT INTO "lobby_names" VALUES('HDKRKZ','9a4aac5932e60a7c','Zoë',0);
CREATE TABLE lobby_pairs (
	room VARCHAR NOT NULL, 
	one VARCHAR NOT NULL, 
	other VARCHAR NOT NULL, 
	PRIMARY KEY (room, one, other)
);
INSERT INTO "lobby_pairs" VALUES('HDKRKZ','1561d9e1d054ad25','6965dd45da221725');
CREATE TABLE lobby_rooms (
	code VARCHAR NOT NULL, 
	teacher VARCHAR NOT NULL, 
	school VARCHAR, 
	owner VARCHAR, 
	opened_at BIGINT NOT NULL, 
	closed BOOLEAN NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "lobby_rooms" VALUES('QJBZBN','56d7eec772c512ff',NULL,NULL,1798197546166,1);
INSERT INTO "lobby_rooms" VALUES('HDKRKZ','481ba40ae79edfd5',NULL,NULL,1798197546575,0);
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
INSERT INTO "scoreboard_scores" VALUES('QJBZBN',1,1,0,5.0);
INSERT INTO "scoreboard_scores" VALUES('QJBZBN',1,1,1,10.0);
INSERT INTO "scoreboard_scores" VALUES('HDKRKZ',1,1,0,10.0);
INSERT INTO "scoreboard_scores" VALUES('HDKRKZ',1,1,1,0.0);
INSERT INTO "scoreboard_scores" VALUES('HDKRKZ',1,2,0,0.0);
INSERT INTO "scoreboard_scores" VALUES('HDKRKZ',1,2,1,0.0);
INSERT INTO "scoreboard_scores" VALUES('CGCLRXLZPMZNXGDS',1,1,0,6.0);
INSERT INTO "scoreboard_scores" VALUES('CGCLRXLZPMZNXGDS',1,1,1,0.0);
INSERT INTO "scoreboard_scores" VALUES('CJTXPZSWKCLZXWQR',1,1,0,104.0);
INSERT INTO "scoreboard_scores" VALUES('CJTXPZSWKCLZXWQR',1,1,1,33.0);
INSERT INTO "scoreboard_scores" VALUES('XHHVVDBCPZKPGBMK',1,1,0,0.0);
INSERT INTO "scoreboard_scores" VALUES('XHHVVDBCPZKPGBMK',1,1,1,0.0);
INSERT INTO "scoreboard_scores" VALUES('PTHGVNRJRQQKVNCQ',1,1,0,78.0);
INSERT INTO "scoreboard_scores" VALUES('PTHGVNRJRQQKVNCQ',1,1,1,49.0);
CREATE TABLE timer_reminders (
	log VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	turn INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	claimed_until BIGINT NOT NULL, 
	PRIMARY KEY (log)
);
INSERT INTO "timer_reminders" VALUES('8314730F34BE58AFC59BF65B77DB959C','profile',1,0,1798802347162,0);
INSERT INTO "timer_reminders" VALUES('QJBZBN','room',6,0,1798283947155,0);
INSERT INTO "timer_reminders" VALUES('HDKRKZ','room',20,0,1798211947251,0);
INSERT INTO "timer_reminders" VALUES('HDKRKZ-1-1','table',11,6,1798198746981,0);
INSERT INTO "timer_reminders" VALUES('HDKRKZ-1-2','table',5,1,1798198146730,0);
INSERT INTO "timer_reminders" VALUES('HDKRKZ-2-1','table',1,1,1798197982113,0);
INSERT INTO "timer_reminders" VALUES('HDKRKZ-2-2','table',1,1,1798197982135,0);
INSERT INTO "timer_reminders" VALUES('CGCLRXLZPMZNXGDS','room',3,0,1798283948285,0);
INSERT INTO "timer_reminders" VALUES('CJTXPZSWKCLZXWQR','room',2,0,1798197548334,0);
INSERT INTO "timer_reminders" VALUES('XHHVVDBCPZKPGBMK','room',2,0,1798197548380,0);
INSERT INTO "timer_reminders" VALUES('DLRGQDPGPHQFHGWT','room',1,0,1798197548351,0);
INSERT INTO "timer_reminders" VALUES('PTHGVNRJRQQKVNCQ','room',2,0,1798197548488,0);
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
INSERT INTO "timer_uptime" VALUES(1,1798197548281,1798197546152);
CREATE INDEX lobby_rooms_by_owner ON lobby_rooms (owner, opened_at);
CREATE INDEX lobby_rooms_by_school ON lobby_rooms (school, opened_at);
CREATE INDEX lobby_rooms_by_time ON lobby_rooms (opened_at);
CREATE INDEX timer_reminders_due ON timer_reminders (kind, at);
COMMIT;
PRAGMA user_version = 0;
