BEGIN TRANSACTION;
CREATE TABLE erasures (
	id VARCHAR NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "erasures" VALUES('SJNLZL',1798715456278);
INSERT INTO "erasures" VALUES('VCJRCRJR-c7d508e0d4b1a5df34addc0bb2a1da0e',1798888386792);
INSERT INTO "erasures" VALUES('C7D508E0D4B1A5DF34ADDC0BB2A1DA0E',1798888386828);
INSERT INTO "erasures" VALUES('MHXMDC-03e20acec2b8d5ef',1798888388677);
INSERT INTO "erasures" VALUES('FJTLRDNP-7448c2bf0d4ea209420475f28142fb78',1798888388745);
INSERT INTO "erasures" VALUES('7448C2BF0D4EA209420475F28142FB78',1798888388766);
INSERT INTO "erasures" VALUES('FJTLRDNP',1798888389290);
INSERT INTO "erasures" VALUES('MHXMDC',1798888388815);
INSERT INTO "erasures" VALUES('JNVLVH-1d569f28672d16aa',1798715472845);
CREATE TABLE erasures_schema_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT erasures_schema_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "erasures_schema_version" VALUES('0001');
CREATE TABLE lobby_cards (
	school_class VARCHAR NOT NULL, 
	pupil VARCHAR NOT NULL, 
	card VARCHAR NOT NULL, 
	code VARCHAR NOT NULL, 
	PRIMARY KEY (school_class, pupil, card)
);
INSERT INTO "lobby_cards" VALUES('VCJRCRJR','3f15ebcd8bc006589b0c23339ebddbbf','45bc5395ab2ecb12','VBCSVWWXGJSD');
INSERT INTO "lobby_cards" VALUES('VCJRCRJR','0897a0737a8d85684e065b914d17c236','1ec6ac5ea9de573b','KKNCXDFZMZQH');
INSERT INTO "lobby_cards" VALUES('WVDFQTWJ','ae8aba3a15e9d872e07b2cef6476a689','e16100e7b9f52f79','SNDKDPPXVRVN');
INSERT INTO "lobby_cards" VALUES('VCJRCRJR','12fa48ce45f009ad015b2428b5cf8d48','6eb3c0bb623dd829','HMSVQRGQZSBW');
INSERT INTO "lobby_cards" VALUES('LWGRWWBK','959b468e1d88a2b9d7b2fbf58cbab6d7','b610f81a63c11ef5','PMVJNSMWSTVP');
INSERT INTO "lobby_cards" VALUES('LWGRWWBK','cd1711cf7cd70be64448be8e782fda71','7396d15831e247d7','DDRDKNNNFRSB');
INSERT INTO "lobby_cards" VALUES('JBTBMBSC','1904bdc0ef7c651d5575dcd0019394b8','4adfb34ee45fe03d','GWPNLKRQLKBR');
CREATE TABLE lobby_class_teachers (
	school_class VARCHAR NOT NULL, 
	teacher VARCHAR NOT NULL, 
	owner VARCHAR, 
	school VARCHAR, 
	PRIMARY KEY (school_class, teacher)
);
INSERT INTO "lobby_class_teachers" VALUES('WVDFQTWJ','ef768454d6bc9073',NULL,NULL);
INSERT INTO "lobby_class_teachers" VALUES('VCJRCRJR','da68d93f7218535d',NULL,NULL);
INSERT INTO "lobby_class_teachers" VALUES('VCJRCRJR','5061bd124393b2bc',NULL,NULL);
INSERT INTO "lobby_class_teachers" VALUES('LWGRWWBK','654ff38e98daef33',NULL,NULL);
INSERT INTO "lobby_class_teachers" VALUES('JBTBMBSC','88790bfb2033113b',NULL,NULL);
CREATE TABLE lobby_classes (
	school_class VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	PRIMARY KEY (school_class)
);
INSERT INTO "lobby_classes" VALUES('VCJRCRJR','7B maths');
INSERT INTO "lobby_classes" VALUES('WVDFQTWJ','8C');
INSERT INTO "lobby_classes" VALUES('LWGRWWBK','Entrants');
INSERT INTO "lobby_classes" VALUES('JBTBMBSC','Keyholders');
CREATE TABLE lobby_names (
	room VARCHAR NOT NULL, 
	player VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	flagged BOOLEAN NOT NULL, 
	PRIMARY KEY (room, player)
);
INSERT INTO "lobby_names" VALUES('LVVDJQ','a5101980b53a713f','Child 1',0);
INSERT INTO "lobby_names" VALUES('LVVDJQ','b279e33a13e34ef0','Child 2',0);
INSERT INTO "lobby_names" VALUES('LVVDJQ','0f0f95aff68242b0','Cy',0);
INSERT INTO "lobby_names" VALUES('LVVDJQ','a808102e2adde497','Di',0);
INSERT INTO "lobby_names" VALUES('WLQNSW','886e5ec48eb9efc2','Child 1',0);
INSERT INTO "lobby_names" VALUES('WLQNSW','4c771fb02f86f7b9','Child 2',0);
INSERT INTO "lobby_names" VALUES('HZMFNM','ef9f806fa47ffb7f','Child 1',0);
INSERT INTO "lobby_names" VALUES('HZMFNM','b873acbd19935692','Child 2',0);
INSERT INTO "lobby_names" VALUES('HZMFNM','7eb6f0b68fca6851','Child 3',0);
INSERT INTO "lobby_names" VALUES('HZMFNM','6371f8f980cec2a1','Child 4',0);
INSERT INTO "lobby_names" VALUES('THVRDV','438c7ef12ee9f781','Zoë',0);
INSERT INTO "lobby_names" VALUES('THVRDV','ed5808b492286e08','小明',0);
INSERT INTO "lobby_names" VALUES('THVRDV','953039a136d1ae14','سلمى',0);
INSERT INTO "lobby_names" VALUES('THVRDV','38a563749cd4448b','Quillon',0);
INSERT INTO "lobby_names" VALUES('THVRDV','b94299ef363454e5','Zoë',0);
INSERT INTO "lobby_names" VALUES('WTMGZN','7ed55b12d418f1de','Visitor',0);
INSERT INTO "lobby_names" VALUES('QPRLCX','285580baa68997a2','Guest',0);
INSERT INTO "lobby_names" VALUES('CVGZVT','41dd13a022d20ef6','Child 1',0);
INSERT INTO "lobby_names" VALUES('CVGZVT','b8de747a58e63493','Child 2',0);
INSERT INTO "lobby_names" VALUES('CVGZVT','b9345c586f278d7d','Child 3',0);
INSERT INTO "lobby_names" VALUES('JNVLVH','6c5910410e996631','Sam',0);
INSERT INTO "lobby_names" VALUES('BBHSTH','d75f7118821d487c','Child 1',0);
INSERT INTO "lobby_names" VALUES('BBHSTH','417cf10d934b36b4','Child 2',0);
INSERT INTO "lobby_names" VALUES('CLHDNN','22b2c6bf6c413524','Child 1',0);
INSERT INTO "lobby_names" VALUES('CLHDNN','2c112c3fc51b5a4d','Child 2',0);
CREATE TABLE lobby_pairs (
	room VARCHAR NOT NULL, 
	one VARCHAR NOT NULL, 
	other VARCHAR NOT NULL, 
	PRIMARY KEY (room, one, other)
);
INSERT INTO "lobby_pairs" VALUES('THVRDV','438c7ef12ee9f781','ed5808b492286e08');
CREATE TABLE lobby_prompts (
	room VARCHAR NOT NULL, 
	question VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	PRIMARY KEY (room, question)
);
INSERT INTO "lobby_prompts" VALUES('BBHSTH','BBHSTH-q131d976df8e7','Which way, Zoë?');
CREATE TABLE lobby_pupil_pairs (
	school_class VARCHAR NOT NULL, 
	one VARCHAR NOT NULL, 
	other VARCHAR NOT NULL, 
	PRIMARY KEY (school_class, one, other)
);
INSERT INTO "lobby_pupil_pairs" VALUES('VCJRCRJR','0897a0737a8d85684e065b914d17c236','3f15ebcd8bc006589b0c23339ebddbbf');
CREATE TABLE lobby_pupils (
	school_class VARCHAR NOT NULL, 
	pupil VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	first_name VARCHAR NOT NULL, 
	initial VARCHAR NOT NULL, 
	allowance VARCHAR NOT NULL, 
	written_at BIGINT NOT NULL, 
	PRIMARY KEY (school_class, pupil)
);
INSERT INTO "lobby_pupils" VALUES('VCJRCRJR','3f15ebcd8bc006589b0c23339ebddbbf','Zoë','Zoë','','usual',1798888386291);
INSERT INTO "lobby_pupils" VALUES('VCJRCRJR','0897a0737a8d85684e065b914d17c236','小明','小明','','extra',1798888386299);
INSERT INTO "lobby_pupils" VALUES('VCJRCRJR','12fa48ce45f009ad015b2428b5cf8d48','سلمى','سلمى','','usual',1798888386309);
INSERT INTO "lobby_pupils" VALUES('WVDFQTWJ','ae8aba3a15e9d872e07b2cef6476a689','Mover','Mover','','usual',1798888386872);
INSERT INTO "lobby_pupils" VALUES('LWGRWWBK','959b468e1d88a2b9d7b2fbf58cbab6d7','Ada','Ada','','usual',1798888388940);
INSERT INTO "lobby_pupils" VALUES('LWGRWWBK','cd1711cf7cd70be64448be8e782fda71','Ben','Ben','','usual',1798888388950);
INSERT INTO "lobby_pupils" VALUES('JBTBMBSC','1904bdc0ef7c651d5575dcd0019394b8','Ada','Ada','','usual',1798888400300);
CREATE TABLE lobby_rooms (
	code VARCHAR NOT NULL, 
	teacher VARCHAR NOT NULL, 
	school VARCHAR, 
	owner VARCHAR, 
	opened_at BIGINT NOT NULL, 
	closed BOOLEAN NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "lobby_rooms" VALUES('SJNLZL','8b3dae0aa6fe1f94',NULL,NULL,1798715454842,1);
INSERT INTO "lobby_rooms" VALUES('LVVDJQ','e331aa2bd25b581a',NULL,NULL,1798888256952,0);
INSERT INTO "lobby_rooms" VALUES('WLQNSW','f1bab9b680e319fd',NULL,NULL,1798888320395,0);
INSERT INTO "lobby_rooms" VALUES('HZMFNM','ed8ca1d18c69c97a',NULL,NULL,1798888381849,0);
INSERT INTO "lobby_rooms" VALUES('THVRDV','e775c763beb185c4',NULL,NULL,1798888384946,0);
INSERT INTO "lobby_rooms" VALUES('WTMGZN','8dd1e081242de59e',NULL,NULL,1798888387526,0);
INSERT INTO "lobby_rooms" VALUES('MHXMDC','686cfb5e8a839b98',NULL,NULL,1798888388523,0);
INSERT INTO "lobby_rooms" VALUES('QPRLCX','976573d46b1a1b84',NULL,NULL,1798888388993,0);
INSERT INTO "lobby_rooms" VALUES('CVGZVT','121ae4d4c0b45b7c',NULL,NULL,1798888389794,0);
INSERT INTO "lobby_rooms" VALUES('JNVLVH','9750f758c7c077a2','Hill',NULL,1798888390759,0);
INSERT INTO "lobby_rooms" VALUES('BBHSTH','a0ab05059ee35ff7',NULL,NULL,1798888392522,0);
INSERT INTO "lobby_rooms" VALUES('CLHDNN','002499dd7e82f889',NULL,NULL,1798888397502,0);
INSERT INTO "lobby_rooms" VALUES('NDJRBB','88790bfb2033113b',NULL,NULL,1798888400354,0);
CREATE TABLE lobby_schema_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT lobby_schema_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "lobby_schema_version" VALUES('0003');
CREATE TABLE scoreboard_efforts (
	profile VARCHAR NOT NULL, 
	exercise VARCHAR NOT NULL, 
	tried_at BIGINT, 
	solved_at BIGINT, 
	brought BOOLEAN NOT NULL, 
	PRIMARY KEY (profile, exercise)
);
INSERT INTO "scoreboard_efforts" VALUES('3F15EBCD8BC006589B0C23339EBDDBBF','challenge.only-move-1',1798888387250,1798888387250,0);
INSERT INTO "scoreboard_efforts" VALUES('0897A0737A8D85684E065B914D17C236','activity.fill-rectangle',NULL,1798888387280,1);
CREATE TABLE scoreboard_schema_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT scoreboard_schema_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "scoreboard_schema_version" VALUES('0004');
CREATE TABLE scoreboard_scores (
	room VARCHAR NOT NULL, 
	round INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	points FLOAT NOT NULL, printed_points FLOAT, place INTEGER, ended_because VARCHAR, 
	PRIMARY KEY (room, round, number, seat)
);
INSERT INTO "scoreboard_scores" VALUES('SJNLZL',1,1,0,5.0,5.0,2,'played_out');
INSERT INTO "scoreboard_scores" VALUES('SJNLZL',1,1,1,12.0,12.0,1,'played_out');
INSERT INTO "scoreboard_scores" VALUES('HFGNJJMVKQCPPBCS',1,1,0,5.0,-84.0,2,'resigned');
INSERT INTO "scoreboard_scores" VALUES('HFGNJJMVKQCPPBCS',1,1,1,0.0,-89.0,1,'resigned');
INSERT INTO "scoreboard_scores" VALUES('XDBSTXRDSKTCJTFH',1,1,0,67.0,-22.0,1,'played_out');
INSERT INTO "scoreboard_scores" VALUES('XDBSTXRDSKTCJTFH',1,1,1,44.0,-45.0,2,'played_out');
INSERT INTO "scoreboard_scores" VALUES('LVVDJQ',1,1,0,75.0,-14.0,1,'cut_short');
INSERT INTO "scoreboard_scores" VALUES('LVVDJQ',1,1,1,0.0,-89.0,2,'cut_short');
INSERT INTO "scoreboard_scores" VALUES('LVVDJQ',1,2,0,0.0,-89.0,NULL,'cut_short');
INSERT INTO "scoreboard_scores" VALUES('LVVDJQ',1,2,1,0.0,-89.0,NULL,'cut_short');
INSERT INTO "scoreboard_scores" VALUES('WLQNSW',1,1,0,4.0,-85.0,1,'cut_short');
INSERT INTO "scoreboard_scores" VALUES('WLQNSW',1,1,1,0.0,-89.0,2,'cut_short');
INSERT INTO "scoreboard_scores" VALUES('GDDGBXTWQLDBWXBH',1,1,0,6.0,-83.0,2,'resigned');
INSERT INTO "scoreboard_scores" VALUES('GDDGBXTWQLDBWXBH',1,1,1,0.0,-89.0,1,'resigned');
INSERT INTO "scoreboard_scores" VALUES('HMZCRQZHLSZVKXCF',1,1,0,10.0,-79.0,1,'goal_settled');
INSERT INTO "scoreboard_scores" VALUES('HMZCRQZHLSZVKXCF',1,1,1,10.0,-79.0,1,'goal_settled');
INSERT INTO "scoreboard_scores" VALUES('JKJLNJPDFVQBWPJD',1,1,0,0.0,-89.0,NULL,'resigned');
INSERT INTO "scoreboard_scores" VALUES('JKJLNJPDFVQBWPJD',1,1,1,0.0,-89.0,NULL,'resigned');
INSERT INTO "scoreboard_scores" VALUES('LXBBRNMTZHCTVXPK',1,1,0,67.0,-22.0,1,'played_out');
INSERT INTO "scoreboard_scores" VALUES('LXBBRNMTZHCTVXPK',1,1,1,44.0,-45.0,2,'played_out');
INSERT INTO "scoreboard_scores" VALUES('THVRDV',1,1,0,10.0,-79.0,1,'cut_short');
INSERT INTO "scoreboard_scores" VALUES('THVRDV',1,1,1,0.0,-89.0,2,'cut_short');
INSERT INTO "scoreboard_scores" VALUES('THVRDV',1,2,0,0.0,-89.0,NULL,'cut_short');
INSERT INTO "scoreboard_scores" VALUES('THVRDV',1,2,1,0.0,-89.0,NULL,'cut_short');
INSERT INTO "scoreboard_scores" VALUES('JBKFJZDDTCKKXWSG',1,1,0,64.0,-25.0,2,'goal_settled');
INSERT INTO "scoreboard_scores" VALUES('JBKFJZDDTCKKXWSG',1,1,1,65.0,-24.0,1,'goal_settled');
INSERT INTO "scoreboard_scores" VALUES('WTMGZN',1,1,0,5.0,-84.0,1,'cut_short');
INSERT INTO "scoreboard_scores" VALUES('WTMGZN',1,1,1,5.0,-84.0,1,'cut_short');
INSERT INTO "scoreboard_scores" VALUES('WTMGZN',1,1,2,0.0,-89.0,2,'cut_short');
INSERT INTO "scoreboard_scores" VALUES('QPRLCX',1,1,0,5.0,-84.0,1,'ruling');
INSERT INTO "scoreboard_scores" VALUES('QPRLCX',1,1,1,0.0,-89.0,2,'ruling');
INSERT INTO "scoreboard_scores" VALUES('CVGZVT',1,1,0,60.0,-29.0,1,'played_out');
INSERT INTO "scoreboard_scores" VALUES('CVGZVT',1,1,1,41.0,-48.0,2,'played_out');
INSERT INTO "scoreboard_scores" VALUES('JNVLVH',1,1,0,5.0,-84.0,1,'cut_short');
INSERT INTO "scoreboard_scores" VALUES('JNVLVH',1,1,1,0.0,-89.0,2,'cut_short');
INSERT INTO "scoreboard_scores" VALUES('CLHDNN',1,1,0,47.0,-42.0,2,'played_out');
INSERT INTO "scoreboard_scores" VALUES('CLHDNN',1,1,1,61.0,-28.0,1,'played_out');
CREATE TABLE scoreboard_tallies (
	profile VARCHAR NOT NULL, 
	lessons INTEGER NOT NULL, 
	games INTEGER NOT NULL, 
	summary VARCHAR NOT NULL, 
	PRIMARY KEY (profile)
);
INSERT INTO "scoreboard_tallies" VALUES('3F15EBCD8BC006589B0C23339EBDDBBF',1,1,'{"standards":{"trend":{"latest":[6],"now":6,"change":null},"levels":{},"challenges":1,"activities":0},"lessons":["WTMGZN"],"whole_games":[],"stuck":{}}');
INSERT INTO "scoreboard_tallies" VALUES('0897A0737A8D85684E065B914D17C236',1,1,'{"standards":{"trend":{"latest":[],"now":null,"change":null},"levels":{},"challenges":0,"activities":1},"lessons":["WTMGZN"],"whole_games":[],"stuck":{}}');
INSERT INTO "scoreboard_tallies" VALUES('12FA48CE45F009AD015B2428B5CF8D48',1,1,'{"standards":{"trend":{"latest":[6],"now":6,"change":null},"levels":{},"challenges":0,"activities":0},"lessons":["WTMGZN"],"whole_games":[],"stuck":{}}');
INSERT INTO "scoreboard_tallies" VALUES('959B468E1D88A2B9D7B2FBF58CBAB6D7',1,0,'{"standards":{"trend":{"latest":[],"now":null,"change":null},"levels":{},"challenges":0,"activities":0},"lessons":[],"whole_games":[],"stuck":{}}');
INSERT INTO "scoreboard_tallies" VALUES('CD1711CF7CD70BE64448BE8E782FDA71',1,1,'{"standards":{"trend":{"latest":[],"now":null,"change":null},"levels":{},"challenges":0,"activities":0},"lessons":[],"whole_games":[],"stuck":{}}');
CREATE TABLE scoreboard_usage (
	week VARCHAR NOT NULL, 
	school VARCHAR NOT NULL, 
	lessons INTEGER NOT NULL, 
	children INTEGER NOT NULL, 
	games INTEGER NOT NULL, 
	PRIMARY KEY (week, school)
);
INSERT INTO "scoreboard_usage" VALUES('WEEK20261228','',8,21,8);
INSERT INTO "scoreboard_usage" VALUES('WEEK20261228','Hill',1,2,1);
CREATE TABLE timer_links (
	room VARCHAR NOT NULL, 
	player VARCHAR NOT NULL, 
	gateway VARCHAR NOT NULL, 
	since BIGINT NOT NULL, 
	lost_since BIGINT NOT NULL, 
	PRIMARY KEY (room, player)
);
CREATE TABLE timer_reminders (
	log VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	turn INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	claimed_until BIGINT NOT NULL, 
	PRIMARY KEY (log)
);
INSERT INTO "timer_reminders" VALUES('CBEAD5D99660BD0EC07F917FFF87AC00','profile',1,0,1798974672832,0);
INSERT INTO "timer_reminders" VALUES('SJNLZL','room',6,0,1798974672824,0);
INSERT INTO "timer_reminders" VALUES('B8A5B6E92946212B0EF88BBBBBB79E3F','profile',1,0,1798974672832,0);
INSERT INTO "timer_reminders" VALUES('HFGNJJMVKQCPPBCS','room',2,0,1798974672831,0);
INSERT INTO "timer_reminders" VALUES('PRTVKTZXCGFPWMFN','room',1,0,1798974672831,0);
INSERT INTO "timer_reminders" VALUES('XDBSTXRDSKTCJTFH','room',2,0,1798974672832,0);
INSERT INTO "timer_reminders" VALUES('LVVDJQ','room',14,0,1798902720251,0);
INSERT INTO "timer_reminders" VALUES('WLQNSW','room',6,0,1798902781742,0);
INSERT INTO "timer_reminders" VALUES('HZMFNM','room',6,0,1798902781980,0);
INSERT INTO "timer_reminders" VALUES('GDDGBXTWQLDBWXBH','room',3,0,1798974785242,0);
INSERT INTO "timer_reminders" VALUES('HMZCRQZHLSZVKXCF','room',2,0,1798974785243,0);
INSERT INTO "timer_reminders" VALUES('JKJLNJPDFVQBWPJD','room',2,0,1798974785243,0);
INSERT INTO "timer_reminders" VALUES('ZSHCWLDRLPPLCNRK','room',1,0,1798974785249,0);
INSERT INTO "timer_reminders" VALUES('LXBBRNMTZHCTVXPK','room',2,0,1798974785253,0);
INSERT INTO "timer_reminders" VALUES('THVRDV','room',20,0,1798974786389,0);
INSERT INTO "timer_reminders" VALUES('THVRDV-2-1','table',3,2,1798888970322,0);
INSERT INTO "timer_reminders" VALUES('THVRDV-2-2','table',2,1,1798888825930,0);
INSERT INTO "timer_reminders" VALUES('VCJRCRJR','class',1,0,1798974786989,0);
INSERT INTO "timer_reminders" VALUES('WVDFQTWJ','class',1,0,1798974786973,0);
INSERT INTO "timer_reminders" VALUES('3F15EBCD8BC006589B0C23339EBDDBBF','profile',1,0,1798974788097,0);
INSERT INTO "timer_reminders" VALUES('JBKFJZDDTCKKXWSG','room',2,0,1798974787533,0);
INSERT INTO "timer_reminders" VALUES('EDF5BE2870DE10481DB83A6DEC164420','profile',1,0,1798974788097,0);
INSERT INTO "timer_reminders" VALUES('0897A0737A8D85684E065B914D17C236','profile',1,0,1798974788101,0);
INSERT INTO "timer_reminders" VALUES('WTMGZN','room',8,0,1798902788393,0);
INSERT INTO "timer_reminders" VALUES('12FA48CE45F009AD015B2428B5CF8D48','profile',1,0,1798974788101,0);
INSERT INTO "timer_reminders" VALUES('MHXMDC','room',1,0,1798902788591,0);
INSERT INTO "timer_reminders" VALUES('LWGRWWBK','class',1,0,1798974789171,0);
INSERT INTO "timer_reminders" VALUES('QPRLCX','room',9,0,1798974789762,0);
INSERT INTO "timer_reminders" VALUES('959B468E1D88A2B9D7B2FBF58CBAB6D7','profile',1,0,1798974789256,0);
INSERT INTO "timer_reminders" VALUES('CD1711CF7CD70BE64448BE8E782FDA71','profile',1,0,1798974789357,0);
INSERT INTO "timer_reminders" VALUES('QPRLCX-2-1','table',3,2,1798888690529,0);
INSERT INTO "timer_reminders" VALUES('CVGZVT','room',10,0,1798888420733,0);
INSERT INTO "timer_reminders" VALUES('JNVLVH','room',6,0,1798902790958,0);
INSERT INTO "timer_reminders" VALUES('AUDIT20261231','audit',3,0,1798974792419,0);
INSERT INTO "timer_reminders" VALUES('T6D2816C5BE55F22DAFA6E694302B7110','teacher',2,0,1798974793429,0);
INSERT INTO "timer_reminders" VALUES('BBHSTH','room',1,0,1798902793056,0);
INSERT INTO "timer_reminders" VALUES('CLHDNN','room',5,0,1798902798539,0);
INSERT INTO "timer_reminders" VALUES('JBTBMBSC','class',1,0,1798888400234,0);
INSERT INTO "timer_reminders" VALUES('NDJRBB','room',1,0,1798888400370,0);
CREATE TABLE timer_schema_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT timer_schema_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "timer_schema_version" VALUES('0002');
CREATE TABLE timer_uptimes (
	gateway VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	since BIGINT NOT NULL, 
	until BIGINT NOT NULL, 
	PRIMARY KEY (gateway, number)
);
INSERT INTO "timer_uptimes" VALUES('4e2842c1c6f74ec9',1,1798888257271,1798888391790);
INSERT INTO "timer_uptimes" VALUES('d1b11fcf98f64a61',0,1798888392537,1798888400159);
CREATE INDEX lobby_rooms_by_owner ON lobby_rooms (owner, opened_at);
CREATE INDEX lobby_rooms_by_school ON lobby_rooms (school, opened_at);
CREATE INDEX lobby_rooms_by_time ON lobby_rooms (opened_at);
CREATE INDEX lobby_pupils_by_id ON lobby_pupils (pupil);
CREATE INDEX lobby_cards_by_code ON lobby_cards (code);
CREATE INDEX lobby_pupil_pairs_by_pupil ON lobby_pupil_pairs (one);
CREATE INDEX lobby_class_teachers_by_owner ON lobby_class_teachers (owner);
CREATE INDEX erasures_by_time ON erasures (at);
CREATE INDEX timer_reminders_due ON timer_reminders (kind, at);
COMMIT;
PRAGMA user_version = 0;
