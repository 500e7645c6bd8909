BEGIN TRANSACTION;
CREATE TABLE chromatable_schema (version INTEGER PRIMARY KEY);
INSERT INTO "chromatable_schema" VALUES(1);
INSERT INTO "chromatable_schema" VALUES(2);
CREATE TABLE daily_solves (
    user_id BIGINT NOT NULL,
    day INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    PRIMARY KEY (user_id, day)
);
CREATE TABLE daily_tries (
    user_id BIGINT NOT NULL,
    day INTEGER NOT NULL,
    table_id BIGINT NOT NULL,
    PRIMARY KEY (user_id, day)
);
INSERT INTO "daily_tries" VALUES(1456074443984994308,20454,3239346900193649);
CREATE TABLE facts (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO "facts" VALUES('commands','725581b4547e26acc9e2a37dfa7477b99831be9d7d126c6b900350a700691475');
INSERT INTO "facts" VALUES('last up','1767225640.001');
INSERT INTO "facts" VALUES('credited until','1767225600.001');
CREATE TABLE moves (
    table_id BIGINT NOT NULL,
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    move TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
);
INSERT INTO "moves" VALUES(308283058128651,0,0,'play R7');
INSERT INTO "moves" VALUES(1416398423659746,0,0,'play RD');
INSERT INTO "moves" VALUES(2419424966451486,0,0,'swap 1 9');
CREATE TABLE names (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (user_id, guild_id)
);
INSERT INTO "names" VALUES(1456074443984994308,1456074443984994304,'Ann');
INSERT INTO "names" VALUES(1456074443984994309,1456074443984994304,'Ben');
CREATE TABLE players (
    user_id BIGINT PRIMARY KEY,
    preferences TEXT
);
INSERT INTO "players" VALUES(1456074443984994308,'{"hand_by_dm": true, "pictures": true, "high_contrast": true, "notify": true, "hand_order": "color", "language": null, "on_boards": true}');
INSERT INTO "players" VALUES(1456074443984994309,NULL);
CREATE TABLE posts (
    table_id BIGINT NOT NULL,
    kind TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    channel_id BIGINT,
    message_id BIGINT,
    version INTEGER NOT NULL,
    token TEXT,
    token_until DOUBLE PRECISION NOT NULL,
    followup INTEGER NOT NULL,
    refused INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    PRIMARY KEY (table_id, kind, user_id)
);
INSERT INTO "posts" VALUES(308283058128651,'table',0,1456074443984994307,1456074443984994322,4,'simcord_interaction_1456074443984994324',1767226440.001,0,0,4);
INSERT INTO "posts" VALUES(308283058128651,'dm',1456074443984994308,1456074443984994319,1456074443984994327,4,NULL,0.0,0,0,2);
INSERT INTO "posts" VALUES(308283058128651,'dm',1456074443984994309,1456074443984994323,1456074443984994325,4,NULL,0.0,0,0,2);
INSERT INTO "posts" VALUES(2638410648920177,'table',0,1456074443984994307,1456074443984994336,3,'simcord_interaction_1456074443984994338',1767226440.001,0,0,3);
INSERT INTO "posts" VALUES(1416398423659746,'table',0,1456074443984994307,1456074443984994340,5,'simcord_interaction_1456074443984994341',1767226440.001,0,0,5);
INSERT INTO "posts" VALUES(1416398423659746,'dm',1456074443984994308,1456074443984994319,1456074443984994345,5,'simcord_interaction_1456074443984994347',1767226440.001,0,0,2);
INSERT INTO "posts" VALUES(1416398423659746,'dm',1456074443984994309,1456074443984994323,1456074443984994343,5,NULL,0.0,0,0,2);
INSERT INTO "posts" VALUES(2419424966451486,'table',0,1456074443984994351,1456074443984994353,5,'simcord_interaction_1456074443984994354',1767226440.001,0,0,5);
INSERT INTO "posts" VALUES(3171050301525614,'table',0,1456074443984994359,1456074443984994361,4,'simcord_interaction_1456074443984994363',1767226440.001,0,0,4);
INSERT INTO "posts" VALUES(1032512146371846,'table',0,1456074443984994365,1456074443984994367,2,'simcord_interaction_1456074443984994368',1767226440.001,0,0,2);
INSERT INTO "posts" VALUES(3239346900193649,'private',1456074443984994308,1456074443984994307,1456074443984994370,1,'simcord_interaction_1456074443984994369',1767226440.001,0,0,1);
INSERT INTO "posts" VALUES(1416398423659746,'nudge',1456074443984994309,1456074443984994307,1456074611757154304,1,NULL,0.0,0,0,1);
INSERT INTO "posts" VALUES(2419424966451486,'nudge',1456074443984994309,1456074443984994351,1456074611757154305,1,NULL,0.0,0,0,1);
INSERT INTO "posts" VALUES(3171050301525614,'nudge',1456074443984994309,1456074443984994359,1456074611757154306,0,NULL,0.0,0,0,1);
CREATE TABLE ratings (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    board TEXT NOT NULL,
    mu DOUBLE PRECISION NOT NULL,
    sigma DOUBLE PRECISION NOT NULL,
    games INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, board)
);
INSERT INTO "ratings" VALUES(1456074443984994308,1456074443984994304,'chromeld',2.76353894931404973087e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES(1456074443984994309,1456074443984994304,'chromeld',2.23646105068595026912e+01,8.06590141354368,1);
CREATE TABLE results (
    table_id BIGINT NOT NULL,
    seat INTEGER NOT NULL,
    guild_id BIGINT NOT NULL,
    user_id BIGINT,
    name TEXT NOT NULL,
    board TEXT NOT NULL,
    place INTEGER NOT NULL,
    won INTEGER NOT NULL,
    drawn INTEGER NOT NULL,
    ranked INTEGER NOT NULL,
    finished_at DOUBLE PRECISION NOT NULL,
    score INTEGER,
    actions INTEGER,
    day INTEGER,
    rating_before INTEGER,
    rating_after INTEGER,
    provisional INTEGER,
    PRIMARY KEY (table_id, seat)
);
INSERT INTO "results" VALUES(308283058128651,0,1456074443984994304,1456074443984994308,'Ann','chromeld',1,1,0,1,1767225600.001,NULL,NULL,NULL,1000,1079,1);
INSERT INTO "results" VALUES(308283058128651,1,1456074443984994304,1456074443984994309,'Ben','chromeld',2,0,0,1,1767225600.001,NULL,NULL,NULL,1000,921,1);
CREATE TABLE seats (
    table_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    is_seated INTEGER NOT NULL,
    channel_id BIGINT,
    PRIMARY KEY (table_id, user_id)
);
INSERT INTO "seats" VALUES(308283058128651,1456074443984994308,0,NULL);
INSERT INTO "seats" VALUES(308283058128651,1456074443984994309,0,NULL);
INSERT INTO "seats" VALUES(2638410648920177,1456074443984994308,0,NULL);
INSERT INTO "seats" VALUES(2638410648920177,1456074443984994309,0,NULL);
INSERT INTO "seats" VALUES(1416398423659746,1456074443984994308,1,1456074443984994307);
INSERT INTO "seats" VALUES(1416398423659746,1456074443984994309,1,1456074443984994307);
INSERT INTO "seats" VALUES(2419424966451486,1456074443984994308,1,1456074443984994351);
INSERT INTO "seats" VALUES(2419424966451486,1456074443984994309,1,1456074443984994351);
INSERT INTO "seats" VALUES(3171050301525614,1456074443984994309,1,1456074443984994359);
INSERT INTO "seats" VALUES(3171050301525614,1456074443984994308,1,1456074443984994359);
INSERT INTO "seats" VALUES(1032512146371846,1456074443984994308,1,1456074443984994365);
INSERT INTO "seats" VALUES(1032512146371846,1456074443984994309,1,1456074443984994365);
INSERT INTO "seats" VALUES(3239346900193649,1456074443984994308,1,NULL);
CREATE TABLE server_settings (
    guild_id BIGINT PRIMARY KEY,
    settings TEXT NOT NULL
);
INSERT INTO "server_settings" VALUES(1456074443984994304,'{"house_rules": [], "pace": "normal", "limit": 12, "threads": false, "channels": [], "language": null}');
CREATE TABLE standings (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    board TEXT NOT NULL,
    period INTEGER NOT NULL,
    listed INTEGER NOT NULL,
    sort_key BIGINT NOT NULL,
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    rating INTEGER,
    provisional INTEGER NOT NULL,
    score INTEGER,
    actions INTEGER,
    PRIMARY KEY (user_id, board, period, guild_id)
);
INSERT INTO "standings" VALUES(1456074443984994308,1456074443984994304,'chromeld',0,1,835158157932800,1,1,1079,1,NULL,NULL);
INSERT INTO "standings" VALUES(1456074443984994308,1456074443984994304,'chromeld',202601,1,-562939596261120,1,1,1079,1,NULL,NULL);
INSERT INTO "standings" VALUES(1456074443984994309,1456074443984994304,'chromeld',0,1,836515367598336,1,0,921,1,NULL,NULL);
INSERT INTO "standings" VALUES(1456074443984994309,1456074443984994304,'chromeld',202601,1,10357160192,1,0,921,1,NULL,NULL);
CREATE TABLE tables (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT,
    channel_id BIGINT,
    is_open INTEGER NOT NULL,
    version INTEGER NOT NULL,
    body TEXT NOT NULL,
    changed_at DOUBLE PRECISION NOT NULL,
    deadline DOUBLE PRECISION,
    remind_at DOUBLE PRECISION,
    computer_at DOUBLE PRECISION,
    due_at DOUBLE PRECISION,
    show_at DOUBLE PRECISION
);
INSERT INTO "tables" VALUES(308283058128651,1456074443984994304,1456074443984994307,0,4,'{"game":"chromeld","locale":"en-US","options":{},"pace":"normal","parent_id":null,"host_id":1456074443984994308,"level":"normal","rematch":false,"seed":1,"position":{"hands":[["R7"],["G2","G3"]],"draw":["Y1","Y2","Y3","Y4","Y6","Y7","Y8","Y9","Y1","Y2","Y3","Y4","Y6","Y7","Y8","Y9","Y1","Y2","Y3","Y4","Y6","Y7","Y8","Y9"],"discard":["R5"]},"move_count":1,"day":null,"hinted":false,"paused":false,"reminders":0,"closed_because":null,"status":"finished","seats":[[1456074443984994308,"Ann","en-US",null,false,0,false],[1456074443984994309,"Ben","en-US",null,false,0,false]],"barred":[],"par":null,"recent":[[[["played",0,"R7","",0,null,[]]],false]],"state":{"options":{"stacking":false,"jump_in":false,"draw_until_playable":false,"seven_zero":false,"free_draw":false},"seed":1,"hands":[[],["G2","G3"]],"pile":["Y1","Y2","Y3","Y4","Y6","Y7","Y8","Y9","Y1","Y2","Y3","Y4","Y6","Y7","Y8","Y9","Y1","Y2","Y3","Y4","Y6","Y7","Y8","Y9"],"discards":["R5","R7"],"color":"R","turn":0,"direction":1,"drawn":null,"stack":0,"just_played":false,"resigned":[],"winner":0,"shuffles":0}}',1767225600.001,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES(2638410648920177,1456074443984994304,1456074443984994307,0,3,'{"game":"chromeld","locale":"en-US","options":{},"pace":"normal","parent_id":null,"host_id":1456074443984994308,"level":"normal","rematch":false,"seed":0,"position":null,"move_count":0,"day":null,"hinted":false,"paused":false,"reminders":0,"closed_because":"cancelled","status":"closed","seats":[[1456074443984994308,"Ann","en-US",null,false,0,false],[1456074443984994309,"Ben","en-US",null,false,0,false]],"barred":[],"par":null,"recent":[],"state":null}',1767225600.001,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES(1416398423659746,1456074443984994304,1456074443984994307,1,5,'{"game":"chromeld","locale":"en-US","options":{"stacking":true},"pace":"normal","parent_id":null,"host_id":1456074443984994308,"level":"normal","rematch":false,"seed":1,"position":{"hands":[["RD","G1","G2"],["GD","G3","B4"]],"draw":["Y1","Y2","Y3","Y4","Y6","Y7","Y8","Y9","Y1","Y2","Y3","Y4","Y6","Y7","Y8","Y9","Y1","Y2","Y3","Y4","Y6","Y7","Y8","Y9"],"discard":["R5"]},"move_count":1,"day":null,"hinted":false,"paused":false,"reminders":1,"closed_because":null,"status":"running","seats":[[1456074443984994308,"Ann","en-US",null,false,0,false],[1456074443984994309,"Ben","en-US",null,false,0,false]],"barred":[],"par":null,"recent":[[[["played",0,"RD","",0,null,[]],["owes",1,"","",2,null,[]]],false]],"state":{"options":{"stacking":true,"jump_in":false,"draw_until_playable":false,"seven_zero":false,"free_draw":false},"seed":1,"hands":[["G1","G2"],["GD","G3","B4"]],"pile":["Y1","Y2","Y3","Y4","Y6","Y7","Y8","Y9","Y1","Y2","Y3","Y4","Y6","Y7","Y8","Y9","Y1","Y2","Y3","Y4","Y6","Y7","Y8","Y9"],"discards":["R5","RD"],"color":"R","turn":1,"direction":1,"drawn":null,"stack":2,"just_played":true,"resigned":[],"winner":null,"shuffles":0}}',1767225640.001,1767225720.001,NULL,NULL,1767225720.001,NULL);
INSERT INTO "tables" VALUES(2419424966451486,1456074443984994304,1456074443984994351,1,5,'{"game":"chromawerks","locale":"en-US","options":{"mode":"duel","limit":12},"pace":"normal","parent_id":null,"host_id":1456074443984994308,"level":"normal","rematch":false,"seed":1,"position":{"grids":[["YXBR/RYYB","RRBY/RYBX","RBYX/YYBR","YBRX/YYRB","RRYB/BYRX","BXYR/YRBR","YBXR/RYBR","BXYR/BYRB","XYRB/RYBB"],["BRXY/YBRY","YBBR/BXRY","YBRB/RBXY","RYBY/BYXR","YXRB/RBYB","RYRB/BXRY","YRBB/XBRY","YBXR/YRYB","BRRY/RXYB"]]},"move_count":1,"day":null,"hinted":false,"paused":false,"reminders":1,"closed_because":null,"status":"running","seats":[[1456074443984994308,"Ann","en-US",null,false,0,false],[1456074443984994309,"Ben","en-US",null,false,0,false]],"barred":[],"par":null,"recent":[[[["swapped",0,"","",0,1,[1,9]]],false]],"state":{"options":{"mode":"duel","limit":12},"grids":[["BRRY/RXYB","RRBY/RYBX","RBYX/YYBR","YBRX/YYRB","RRYB/BYRX","BXYR/YRBR","YBXR/RYBR","BXYR/BYRB","XYRB/RYBB"],["BRXY/YBRY","YBBR/BXRY","YBRB/RBXY","RYBY/BYXR","YXRB/RBYB","RYRB/BXRY","YRBB/XBRY","YBXR/YRYB","YXBR/RYYB"]],"pile":[],"actions":[1,0],"turn":1,"last":[0,"swap 1 9"],"resigned":[],"over":false,"winner":null}}',1767225640.001,1767225720.001,NULL,NULL,1767225720.001,NULL);
INSERT INTO "tables" VALUES(3171050301525614,1456074443984994304,1456074443984994359,1,4,'{"game":"chromawerks","locale":"en-US","options":{"mode":"draft","limit":12},"pace":"normal","parent_id":null,"host_id":1456074443984994308,"level":"normal","rematch":false,"seed":89482483571979410287883212545495119811,"position":null,"move_count":0,"day":null,"hinted":false,"paused":false,"reminders":1,"closed_because":null,"status":"running","seats":[[1456074443984994309,"Ben","en-US",null,false,0,false],[1456074443984994308,"Ann","en-US",null,false,0,false]],"barred":[],"par":null,"recent":[],"state":{"options":{"mode":"draft","limit":12},"grids":[[null,null,null,null,null,null,null,null,null],[null,null,null,null,null,null,null,null,null]],"pile":["BRXY/YBRY","BBYR/BRYX","YBXR/RYBR","RBBY/YRXB","BXRY/RYRB","RRYB/BYRX","BYRY/RXBY","YRBX/BBRY","BRRY/RXYB","RBRY/RYXB","BRXY/BYBR","YBYR/RXYB","RRBY/RYBX","RBXY/BYYR","XRBY/BRYY","YYBR/RBYX","YXBR/BRBY","BYRB/BXYR"],"actions":[0,0],"turn":0,"last":null,"resigned":[],"over":false,"winner":null}}',1767225640.001,1767225720.001,NULL,NULL,1767225720.001,NULL);
INSERT INTO "tables" VALUES(1032512146371846,1456074443984994304,1456074443984994365,1,2,'{"game":"chromeld","locale":"en-US","options":{},"pace":"normal","parent_id":null,"host_id":1456074443984994308,"level":"easy","rematch":false,"seed":0,"position":null,"move_count":0,"day":null,"hinted":false,"paused":false,"reminders":0,"closed_because":null,"status":"lobby","seats":[[1456074443984994308,"Ann","en-US",null,false,0,false],[null,"","","easy",false,0,false],[1456074443984994309,"Ben","en-US",null,false,0,false]],"barred":[],"par":null,"recent":[],"state":null}',1767225600.001,1767226500.001,NULL,NULL,1767226500.001,NULL);
INSERT INTO "tables" VALUES(3239346900193649,1456074443984994304,NULL,1,1,'{"game":"chromawerks","locale":"en-US","options":{"mode":"solo1"},"pace":"normal","parent_id":1456074443984994307,"host_id":1456074443984994308,"level":"normal","rematch":false,"seed":27357980646489522178221121755394343635,"position":{"grids":[["RYXB/RBRY","RYXB/BRYB","YBYR/RXYB","BXRY/YBBR","YBRB/RBXY","BYYR/RBXY","RYBX/RRBY","YRRB/BYXR","RYRB/BXRY"]],"pile":[]},"move_count":0,"day":20454,"hinted":false,"paused":false,"reminders":0,"closed_because":null,"status":"running","seats":[[1456074443984994308,"Ann","en-US",null,false,0,false]],"barred":[],"par":[5,true],"recent":[],"state":{"options":{"mode":"solo1","limit":0},"grids":[["RYXB/RBRY","RYXB/BRYB","YBYR/RXYB","BXRY/YBBR","YBRB/RBXY","BYYR/RBXY","RYBX/RRBY","YRRB/BYXR","RYRB/BXRY"]],"pile":[],"actions":[0],"turn":0,"last":null,"resigned":[],"over":false,"winner":null}}',1767225600.001,1767312000.001,NULL,NULL,1767312000.001,NULL);
CREATE TABLE tiers (
    guild_id BIGINT NOT NULL,
    board TEXT NOT NULL,
    period INTEGER NOT NULL,
    first_key BIGINT NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (guild_id, board, period, first_key)
);
INSERT INTO "tiers" VALUES(1456074443984994304,'chromeld',0,835156390707200,1);
INSERT INTO "tiers" VALUES(1456074443984994304,'chromeld',0,836513600372736,1);
INSERT INTO "tiers" VALUES(1456074443984994304,'chromeld',202601,-562941363486720,1);
INSERT INTO "tiers" VALUES(1456074443984994304,'chromeld',202601,8589934592,1);
CREATE INDEX tables_due ON tables (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tables_to_show ON tables (show_at) WHERE show_at IS NOT NULL;
CREATE INDEX tables_open_by_guild ON tables (guild_id) WHERE is_open = 1;
CREATE INDEX tables_open_by_channel ON tables (channel_id) WHERE is_open = 1;
CREATE INDEX seats_by_user ON seats (user_id, is_seated);
CREATE UNIQUE INDEX one_seat_in_a_channel ON seats (channel_id, user_id) WHERE channel_id IS NOT NULL;
CREATE INDEX results_by_player ON results (user_id, guild_id, finished_at, table_id);
CREATE INDEX standings_in_order ON standings (guild_id, board, period, listed, sort_key, user_id);
COMMIT;
