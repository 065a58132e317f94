-- A SQLite database as format 0007 wrote it. It never changes.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0007');
CREATE TABLE linked_browsers (
	cookie_hash TEXT NOT NULL,
	visitor_id TEXT NOT NULL,
	PRIMARY KEY (cookie_hash)
);
INSERT INTO "linked_browsers" VALUES('acae6dfc876a15e175b2fdb88b90ec55a9bdfc113fabd8e2a82e4350e8b84c5c','f51df66a1c820b3366104b3ef107252a92ee93e916bc7c5314c0695b27602520');
CREATE TABLE listings (
	table_id TEXT NOT NULL,
	visitor_id TEXT NOT NULL,
	over BOOLEAN NOT NULL,
	listed_at DOUBLE NOT NULL,
	PRIMARY KEY (table_id, visitor_id),
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "listings" VALUES('eDCda_dKMFwhfjz6','f51df66a1c820b3366104b3ef107252a92ee93e916bc7c5314c0695b27602520',0,1.798169625434738636e+09);
INSERT INTO "listings" VALUES('eDCda_dKMFwhfjz6','6700869c8ff7480e34a70a708b028700dbaa3a033b5652b903afe89f49a31456',0,1.79816962544354486466e+09);
INSERT INTO "listings" VALUES('2Dk8ffrAFhtsPWSg','f51df66a1c820b3366104b3ef107252a92ee93e916bc7c5314c0695b27602520',1,1.79816962566001772882e+09);
INSERT INTO "listings" VALUES('3DOCfiLkAmQzcrxc','f51df66a1c820b3366104b3ef107252a92ee93e916bc7c5314c0695b27602520',1,1.79811360019949388502e+09);
CREATE TABLE notes (
	visitor_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	sort TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (visitor_id, player_id, sort, "key")
);
INSERT INTO "notes" VALUES('f51df66a1c820b3366104b3ef107252a92ee93e916bc7c5314c0695b27602520','jiO3--bKhsxb0HE6','skill','1798169625.5084362:1798169625.6600177:0','{"turns": 12, "points_lost": 9.0, "habits": {"idling": 7.5, "aaron": 1.5}}');
INSERT INTO "notes" VALUES('f51df66a1c820b3366104b3ef107252a92ee93e916bc7c5314c0695b27602520','94e5eb36adb6fb58','sighting','8842040277976882550','{"at": 1798169625.5}');
INSERT INTO "notes" VALUES('f51df66a1c820b3366104b3ef107252a92ee93e916bc7c5314c0695b27602520','94e5eb36adb6fb58','sighting','11','{"at": 1798169625.4264998, "closed_at": null, "played_as": null}');
INSERT INTO "notes" VALUES('6700869c8ff7480e34a70a708b028700dbaa3a033b5652b903afe89f49a31456','c0d880e18ff15d93','sighting','11','{"at": 1798169625.4264998, "closed_at": null, "played_as": null}');
INSERT INTO "notes" VALUES('f51df66a1c820b3366104b3ef107252a92ee93e916bc7c5314c0695b27602520','jiO3--bKhsxb0HE6','sighting','5','{"at": 1798169625.5084362, "closed_at": 1798169625.6600177, "played_as": "casual"}');
INSERT INTO "notes" VALUES('f51df66a1c820b3366104b3ef107252a92ee93e916bc7c5314c0695b27602520','94e5eb36adb6fb58','stage-star','sens:0','{"ended_at":1798215600.5}');
INSERT INTO "notes" VALUES('f51df66a1c820b3366104b3ef107252a92ee93e916bc7c5314c0695b27602520','94e5eb36adb6fb58','stage-loss','joigny:7','{"ended_at":1798215660.5}');
INSERT INTO "notes" VALUES('f51df66a1c820b3366104b3ef107252a92ee93e916bc7c5314c0695b27602520','94e5eb36adb6fb58','puzzle-first','7','{"solved":false,"at":1798215720.5}');
INSERT INTO "notes" VALUES('f51df66a1c820b3366104b3ef107252a92ee93e916bc7c5314c0695b27602520','94e5eb36adb6fb58','puzzle-best','7','{"solved":true,"at":1798215780.5}');
INSERT INTO "notes" VALUES('f51df66a1c820b3366104b3ef107252a92ee93e916bc7c5314c0695b27602520','94e5eb36adb6fb58','own-turn','5d41402abc4b','{"position":"burgundy position 1\nrules: 1\nplayers: 1\nedition: standard-1\nview: 0\nround: A\nturn: 1\ndisplay: 1 mine2, 2 pasture3, 3 knowledge6, 4 pasture3,\n  5 cloister3, 6 ship6, 3 carpenter3\ngoods-piles: medium1 9, light1 8\nanimal-piles: sheep 10, chicken 9\nseat 0\n  workers: 1\n  silver: 1\n  hand: castle2 cloister1\n  goods: medium1\n  animals: cow\naaron\n  estate: market2 church1, castle4\nend of position\n","played":["play castle2","silver","end"],"better":["play castle2","workers","end"],"due_at":1798431600.5,"mended":false}');
INSERT INTO "notes" VALUES('f51df66a1c820b3366104b3ef107252a92ee93e916bc7c5314c0695b27602520','94e5eb36adb6fb58','sighting','4310117798384746453','{"at":1798113600.1662695,"closed_at":1798113600.199494,"played_as":null}');
CREATE TABLE pad_games (
	visitor_id TEXT NOT NULL,
	id TEXT NOT NULL,
	updated_at DOUBLE NOT NULL,
	result TEXT NOT NULL,
	PRIMARY KEY (visitor_id, id)
);
INSERT INTO "pad_games" VALUES('f51df66a1c820b3366104b3ef107252a92ee93e916bc7c5314c0695b27602520','3f9c0a17d2b84e65',1.7982131153836386204e+09,'{"corrected_edition": null, "players": [{"name": "\u5c0f\u660e", "score": {"triples": 4, "first_triples": 1, "all_seven": 0, "points": 0, "goods": 0, "animals": 0, "start_card": 1}, "storage": 0, "won": true, "player_id": "94e5eb36adb6fb58"}, {"name": "Ben", "score": {"triples": 0, "first_triples": 0, "all_seven": 0, "points": 3, "goods": 0, "animals": 0, "start_card": 0}, "storage": 0, "won": false, "player_id": "5RcQK_ovNshrPwUW"}], "aaron": null, "difficulty": null, "round": "E"}');
INSERT INTO "pad_games" VALUES('f51df66a1c820b3366104b3ef107252a92ee93e916bc7c5314c0695b27602520','b71e55c09a3d2f48',1.79821311576378774646e+09,'{"corrected_edition":null,"players":[{"name":"小明","score":{"triples":0,"first_triples":0,"all_seven":0,"points":0,"goods":0,"animals":0,"start_card":0},"storage":0,"won":false,"player_id":"94e5eb36adb6fb58"}],"aaron":{"triples":4,"first_triples":1,"all_seven":0,"points":0,"goods":0,"animals":0,"start_card":0},"difficulty":"printed","round":"A"}');
CREATE TABLE players (
	visitor_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	place INTEGER NOT NULL, 
	name TEXT, 
	shield TEXT, 
	is_current BOOLEAN NOT NULL, 
	merged_into TEXT, 
	PRIMARY KEY (visitor_id, id)
);
INSERT INTO "players" VALUES('6700869c8ff7480e34a70a708b028700dbaa3a033b5652b903afe89f49a31456','c0d880e18ff15d93',0,'Ben','shield-grapes',1,NULL);
INSERT INTO "players" VALUES('f51df66a1c820b3366104b3ef107252a92ee93e916bc7c5314c0695b27602520','94e5eb36adb6fb58',0,'小明','shield-grapes',1,NULL);
INSERT INTO "players" VALUES('f51df66a1c820b3366104b3ef107252a92ee93e916bc7c5314c0695b27602520','jiO3--bKhsxb0HE6',1,'Ann','shield-tower',0,NULL);
INSERT INTO "players" VALUES('f51df66a1c820b3366104b3ef107252a92ee93e916bc7c5314c0695b27602520','5RcQK_ovNshrPwUW',2,'Ben','shield-waves',0,NULL);
INSERT INTO "players" VALUES('f51df66a1c820b3366104b3ef107252a92ee93e916bc7c5314c0695b27602520','vms12FHjLOlA1Fo6',3,NULL,NULL,0,'94e5eb36adb6fb58');
CREATE TABLE private_links (
	secret_hash TEXT NOT NULL,
	visitor_id TEXT NOT NULL,
	PRIMARY KEY (secret_hash)
);
INSERT INTO "private_links" VALUES('06af63c8fe44da832d7913cecb9403b8d00dcdc101f22f9182ee4a9e2c27f43d','f51df66a1c820b3366104b3ef107252a92ee93e916bc7c5314c0695b27602520');
CREATE TABLE seats (
	table_id TEXT NOT NULL,
	number INTEGER NOT NULL,
	name TEXT,
	bot TEXT,
	stand_in TEXT,
	visitor_id TEXT,
	token_hash TEXT,
	resigned BOOLEAN NOT NULL,
	score INTEGER,
	rank INTEGER,
	won BOOLEAN, invited BOOLEAN DEFAULT 0 NOT NULL, player_id TEXT, seen BOOLEAN DEFAULT 0 NOT NULL, declined_by TEXT,
	PRIMARY KEY (table_id, number),
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('eDCda_dKMFwhfjz6',0,'小明',NULL,NULL,'f51df66a1c820b3366104b3ef107252a92ee93e916bc7c5314c0695b27602520','92e652cd1c8dfae92a76ebaeff0db4049c6367382dcf21fb7f092aa950dbd193',0,NULL,NULL,NULL,0,'94e5eb36adb6fb58',0,NULL);
INSERT INTO "seats" VALUES('eDCda_dKMFwhfjz6',1,'Ben',NULL,NULL,'6700869c8ff7480e34a70a708b028700dbaa3a033b5652b903afe89f49a31456','002d79d32d7463078d1fc6aade51163ff5070ef2cea4d33e6578338200c52450',0,NULL,NULL,NULL,0,'c0d880e18ff15d93',0,NULL);
INSERT INTO "seats" VALUES('2Dk8ffrAFhtsPWSg',0,'Ann',NULL,NULL,'f51df66a1c820b3366104b3ef107252a92ee93e916bc7c5314c0695b27602520','f88c7e142eefea9d623ce9cebc53ea35f6cd133548867a70a579b11e4529574b',0,1,1,0,0,'jiO3--bKhsxb0HE6',0,NULL);
INSERT INTO "seats" VALUES('3DOCfiLkAmQzcrxc',0,'小明',NULL,NULL,'f51df66a1c820b3366104b3ef107252a92ee93e916bc7c5314c0695b27602520','f4dd327639c6e13a973059d6c881106d7fcbd17cc6fed68b4247651209891439',1,0,1,0,0,'94e5eb36adb6fb58',0,NULL);
CREATE TABLE tables (
	id TEXT NOT NULL,
	creator_id TEXT NOT NULL,
	shared BOOLEAN NOT NULL,
	invite TEXT,
	hints_allowed BOOLEAN NOT NULL,
	rematch_id TEXT,
	created_at DOUBLE NOT NULL,
	rules INTEGER NOT NULL,
	edition TEXT NOT NULL,
	options TEXT NOT NULL,
	seed TEXT NOT NULL,
	moves TEXT NOT NULL,
	marks TEXT NOT NULL,
	version INTEGER NOT NULL,
	revision INTEGER NOT NULL,
	updated_at DOUBLE NOT NULL,
	bot_due_at DOUBLE,
	players INTEGER NOT NULL,
	over BOOLEAN NOT NULL,
	round INTEGER NOT NULL,
	to_move INTEGER,
	aaron_score INTEGER,
	position TEXT, mode TEXT DEFAULT 'casual' NOT NULL, to_beat INTEGER, challenger TEXT,
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('eDCda_dKMFwhfjz6','f51df66a1c820b3366104b3ef107252a92ee93e916bc7c5314c0695b27602520',1,'BFjt-iDS0vAAsD0fawzhcWRSCm1JUI0H',0,NULL,1.79816962542649984354e+09,1,'name = "my box"

[triple_points]
castle = 2
mine = 4
cloister = 6
knowledge = 4
ship = 4
pasture = 4
building = 3

[action_cards]
castle = [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6]
mine = [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6]
cloister = [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6]
knowledge = [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6]
ship = [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6]
pasture = [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6]
carpenter = [1, 2, 3]
church = [1, 2, 3]
market = [1, 2, 3]
watchtower = [1, 2, 3]
bank = [4, 5, 6]
boardinghouse = [4, 5, 6]
warehouse = [4, 5, 6]
cityhall = [4, 5, 6]

[goods]
light = [1, 1, 1, 1, 1, 1]
medium = [1, 1, 1, 1, 1, 1]
dark = [1, 1, 1, 1, 1, 1]

[animals]
chicken = 5
cow = 5
pig = 5
sheep = 5

[round_bonuses]
A = [{ points = 3 }, { goods = 2 }, { animals = 2 }, { workers = 3 }, { workers = 2, silver = 1 }, { workers = 1, silver = 2 }, { silver = 3 }]
B = [{ goods = 2 }, { animals = 2 }, { workers = 3 }, { workers = 2, silver = 1 }, { workers = 1, silver = 2 }, { silver = 3 }]
C = [{ goods = 1 }, { animals = 1 }, { workers = 2 }, { workers = 1, silver = 1 }, { silver = 2 }]
D = [{ workers = 2 }, { workers = 1, silver = 1 }, { silver = 2 }]
E = [{ workers = 1 }, { silver = 1 }]
','{"head_starts": [{"workers": 2, "silver": 0, "points": 0}], "aaron_piles": [3, 4, 5, 6, 7], "play_on": false}','11','play cloister1
silver
end
play ship3
silver
end
play ship4','[{"kind": "chosen-seed", "seat": null, "move": null, "detail": null}]',9,10,1.79816962550425839427e+09,NULL,2,0,0,0,NULL,NULL,'casual',NULL,NULL);
INSERT INTO "tables" VALUES('2Dk8ffrAFhtsPWSg','f51df66a1c820b3366104b3ef107252a92ee93e916bc7c5314c0695b27602520',0,NULL,1,NULL,1.79816962550843620297e+09,1,'standard-1','{"head_starts": [], "aaron_piles": [3, 4, 5, 6, 7], "play_on": false}','5','play mine2
silver
end
play knowledge1
silver
end
play knowledge5
silver
end
play pasture3
silver
end
play pasture2
silver
end
play cloister5
silver
end
play castle4
silver
end
play carpenter1
silver
end
play warehouse6
silver
end
play knowledge5
silver
end
play mine3
silver
end
play ship2
silver
end','[{"kind": "chosen-seed", "seat": null, "move": null, "detail": null}]',36,36,1.79816962566001772882e+09,NULL,1,1,1,NULL,3,NULL,'casual',NULL,NULL);
INSERT INTO "tables" VALUES('3DOCfiLkAmQzcrxc','f51df66a1c820b3366104b3ef107252a92ee93e916bc7c5314c0695b27602520',0,NULL,1,NULL,1.79811360016626954074e+09,1,'standard-1','{"head_starts": [], "aaron_piles": [3, 4, 5, 6, 7], "play_on": false}','4310117798384746453','play carpenter1
silver
end','[{"kind": "chosen-seed", "seat": null, "move": null, "detail": null}, {"kind": "daily", "seat": null, "move": null, "detail": "2026-12-24"}, {"kind": "resigned", "seat": 0, "move": 3, "detail": null}]',4,5,1.79811360019949388502e+09,NULL,1,1,0,NULL,0,NULL,'daily:2026-12-24',31,'Ben');
CREATE TABLE tally (
	visitor_id TEXT NOT NULL, 
	game_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	ended_at DOUBLE NOT NULL, 
	category TEXT NOT NULL, 
	mode TEXT NOT NULL, 
	won BOOLEAN NOT NULL, 
	points INTEGER, 
	trophy TEXT, 
	PRIMARY KEY (visitor_id, game_id, player_id)
);
INSERT INTO "tally" VALUES('f51df66a1c820b3366104b3ef107252a92ee93e916bc7c5314c0695b27602520','2Dk8ffrAFhtsPWSg','jiO3--bKhsxb0HE6',1.79816962566001772882e+09,'printed','casual',0,1,NULL);
INSERT INTO "tally" VALUES('f51df66a1c820b3366104b3ef107252a92ee93e916bc7c5314c0695b27602520','b71e55c09a3d2f48','94e5eb36adb6fb58',1.79821311576378774646e+09,'at_the_table','pad',0,0,NULL);
INSERT INTO "tally" VALUES('f51df66a1c820b3366104b3ef107252a92ee93e916bc7c5314c0695b27602520','3f9c0a17d2b84e65','94e5eb36adb6fb58',1.7982131153836386204e+09,'at_the_table','pad',1,6,NULL);
INSERT INTO "tally" VALUES('f51df66a1c820b3366104b3ef107252a92ee93e916bc7c5314c0695b27602520','3f9c0a17d2b84e65','5RcQK_ovNshrPwUW',1.7982131153836386204e+09,'at_the_table','pad',0,3,NULL);
INSERT INTO "tally" VALUES('f51df66a1c820b3366104b3ef107252a92ee93e916bc7c5314c0695b27602520','3DOCfiLkAmQzcrxc','94e5eb36adb6fb58',1.79811360019949388502e+09,'daily','daily:2026-12-24',0,NULL,NULL);
CREATE TABLE visitors (
	id TEXT NOT NULL,
	settings TEXT NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "visitors" VALUES('f51df66a1c820b3366104b3ef107252a92ee93e916bc7c5314c0695b27602520','{"theme": "dark"}');
CREATE INDEX ix_tables_bot_due_at ON tables (bot_due_at) WHERE bot_due_at IS NOT NULL;
CREATE INDEX ix_listings_visitor ON listings (visitor_id, over, listed_at);
CREATE INDEX ix_linked_browsers_visitor_id ON linked_browsers (visitor_id);
CREATE INDEX ix_private_links_visitor_id ON private_links (visitor_id);
CREATE INDEX ix_tables_creator ON tables (creator_id, over);
CREATE INDEX ix_tables_seed ON tables (seed);
CREATE INDEX ix_seats_invited ON seats (visitor_id, invited);
CREATE INDEX ix_seats_player ON seats (visitor_id, player_id);
CREATE INDEX ix_tally_player ON tally (visitor_id, player_id, ended_at, category, mode, won, points);
COMMIT;
