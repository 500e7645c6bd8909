BEGIN TRANSACTION;
CREATE TABLE alert_rounds (
    guild_id BIGINT PRIMARY KEY,
    subject_id BIGINT NOT NULL,
    due_at DOUBLE PRECISION,
    pinged_at DOUBLE PRECISION NOT NULL DEFAULT 0
);
CREATE TABLE alert_wishes (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    locale TEXT NOT NULL,
    told_at DOUBLE PRECISION NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, guild_id)
);
CREATE TABLE announcements (
    guild_id BIGINT NOT NULL,
    kind TEXT NOT NULL,
    period INTEGER NOT NULL,
    due_at DOUBLE PRECISION NOT NULL,
    version INTEGER NOT NULL,
    failures INTEGER NOT NULL,
    sent_at DOUBLE PRECISION,
    sent_to BIGINT,
    PRIMARY KEY (guild_id, kind)
);
CREATE TABLE blocks (
    user_id BIGINT NOT NULL,
    blocked_id BIGINT NOT NULL, handle BIGINT, known_as TEXT,
    PRIMARY KEY (user_id, blocked_id)
);
CREATE TABLE champions (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    role_id BIGINT NOT NULL,
    PRIMARY KEY (user_id, guild_id, role_id)
);
CREATE TABLE chromatable_schema (version INTEGER PRIMARY KEY);
INSERT INTO "chromatable_schema" VALUES(1);
INSERT INTO "chromatable_schema" VALUES(2);
INSERT INTO "chromatable_schema" VALUES(3);
INSERT INTO "chromatable_schema" VALUES(4);
INSERT INTO "chromatable_schema" VALUES(5);
INSERT INTO "chromatable_schema" VALUES(6);
INSERT INTO "chromatable_schema" VALUES(7);
INSERT INTO "chromatable_schema" VALUES(8);
INSERT INTO "chromatable_schema" VALUES(9);
INSERT INTO "chromatable_schema" VALUES(10);
INSERT INTO "chromatable_schema" VALUES(11);
INSERT INTO "chromatable_schema" VALUES(12);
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
INSERT INTO "daily_tries" VALUES(1456074443984994309,20454,2709493026945716);
CREATE TABLE day_secrets (
    day INTEGER PRIMARY KEY,
    secret TEXT NOT NULL
);
CREATE TABLE entrants (
    event_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    place INTEGER,
    PRIMARY KEY (event_id, user_id)
);
INSERT INTO "entrants" VALUES(2402455461052757,1456074443984994309,NULL);
INSERT INTO "entrants" VALUES(2402455461052757,1456074443984994310,NULL);
INSERT INTO "entrants" VALUES(2402455461052757,1456074443984994311,NULL);
INSERT INTO "entrants" VALUES(2402455461052757,1456074443984994312,NULL);
CREATE TABLE erased_tries (
    day INTEGER NOT NULL,
    digest TEXT NOT NULL,
    PRIMARY KEY (day, digest)
);
CREATE TABLE event_threads (
    event_id BIGINT NOT NULL,
    number INTEGER NOT NULL,
    thread_id BIGINT NOT NULL,
    PRIMARY KEY (event_id, number)
);
CREATE TABLE events (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT,
    channel_id BIGINT,
    format TEXT NOT NULL,
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    status TEXT NOT NULL,
    organiser_id BIGINT,
    version INTEGER NOT NULL,
    body TEXT NOT NULL,
    opened_at DOUBLE PRECISION NOT NULL,
    changed_at DOUBLE PRECISION NOT NULL,
    deadline DOUBLE PRECISION,
    clock_set_at DOUBLE PRECISION NOT NULL,
    due_at DOUBLE PRECISION,
    show_at DOUBLE PRECISION
);
INSERT INTO "events" VALUES(2402455461052757,1456074443984994304,1456074443984994308,'swiss','chromawerks','','running',1456074443984994315,9,'{"locale":"en","options":{"limit":12},"pace":"slow","casual":false,"rounds":2,"minutes":10080,"timed":false,"cancelled_because":null,"entrants":[[1,1456074443984994309,"Ann","en-US",null,"in"],[2,1456074443984994310,"Ben","en-US",null,"in"],[3,1456074443984994311,"Cat","en-US",null,"in"],[4,1456074443984994312,"Dan","en-US",null,"in"]],"barred":[],"matches":[[1,0,[2,1],null,1,false,[]],[1,1,[4,3],null,1,false,[]]],"live":[[0,2384395599490531,1,0,null,false],[1,1616814096460750,2,0,null,false]],"pair_at":null,"podium":[],"entries":4}',1767225600.08078,1767225600.08178,1.76783040012522411343e+09,1.76722560012522411348e+09,1767830400.08178,NULL);
INSERT INTO "events" VALUES(2932989217240964,1456074443984994304,1456074443984994316,'series','chromawerks','','running',NULL,3,'{"locale":"","options":{},"pace":"normal","casual":false,"rounds":null,"minutes":0,"timed":false,"cancelled_because":null,"entrants":[],"barred":[],"matches":[],"live":[[1,1314373785840922,0,0,null,false]],"pair_at":null,"podium":[],"entries":0}',1.76722563012622499467e+09,1.76722564512822508811e+09,NULL,1.76722564512822508811e+09,NULL,NULL);
CREATE TABLE facts (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO "facts" VALUES('commands','43a7dd16f8d0759561b1dee737beeff6335cbe9092a13c2abc534fcbcb5f85bc');
INSERT INTO "facts" VALUES('last up: shard 0 of 1','1767225651.628226');
INSERT INTO "facts" VALUES('pruning-due','1767312000.001');
INSERT INTO "facts" VALUES('forgetting-due','1767312000.0');
INSERT INTO "facts" VALUES('queue','');
CREATE TABLE listings (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    hidden INTEGER NOT NULL DEFAULT 0,
    departed INTEGER NOT NULL DEFAULT 0,
    check_after DOUBLE PRECISION NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, guild_id)
);
CREATE TABLE moderation_log (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    kind TEXT NOT NULL,
    target BIGINT NOT NULL,
    number INTEGER NOT NULL,
    user_id BIGINT,
    moderator_id BIGINT,
    done_at DOUBLE PRECISION NOT NULL,
    ends_at DOUBLE PRECISION,
    undone_by BIGINT,
    undone_at DOUBLE PRECISION,
    pending INTEGER NOT NULL,  -- recorded or undone, but not yet carried out
    erased INTEGER NOT NULL    -- its player erased their data, so it goes once it no longer holds
);
CREATE TABLE moves (
    table_id BIGINT NOT NULL,
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    move TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
);
INSERT INTO "moves" VALUES(1233811918240399,0,1,'resign');
INSERT INTO "moves" VALUES(681859695896303,0,0,'resign');
CREATE TABLE names (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (user_id, guild_id)
);
INSERT INTO "names" VALUES(1456074443984994309,1456074443984994304,'Ann');
INSERT INTO "names" VALUES(1456074443984994310,1456074443984994304,'Ben');
CREATE TABLE players (
    user_id BIGINT PRIMARY KEY,
    preferences TEXT
);
INSERT INTO "players" VALUES(1456074443984994309,'{"hand_by_dm": true, "pictures": true, "high_contrast": true, "notify": true, "hand_order": "color", "language": null, "on_boards": true, "auto_draw": false}');
INSERT INTO "players" VALUES(1456074443984994310,NULL);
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
INSERT INTO "posts" VALUES(1233811918240399,'table',0,1456074443984994308,1456074443989188609,5,'simcord_interaction_1456074443989188613',1.76722644000200200076e+09,0,0,5);
INSERT INTO "posts" VALUES(1233811918240399,'dm',1456074443984994309,1456074443989188612,1456074443989188615,5,NULL,0.0,0,0,3);
INSERT INTO "posts" VALUES(1233811918240399,'dm',1456074443984994310,1456074443989188610,1456074443989188617,5,NULL,0.0,0,0,3);
INSERT INTO "posts" VALUES(1233811918240399,'private',1456074443984994310,1456074443984994308,1456074444131794946,5,'simcord_interaction_1456074444131794947',1.76722644003633499142e+09,0,0,1);
INSERT INTO "posts" VALUES(2402455461052757,'table',0,1456074443984994308,1456074444316344322,9,'simcord_interaction_1456074444316344330',1767226440.08078,0,0,11);
INSERT INTO "posts" VALUES(1616814096460750,'table',0,1456074443984994308,1456074444412813312,2,NULL,0.0,0,0,1);
INSERT INTO "posts" VALUES(2384395599490531,'table',0,1456074443984994308,1456074444505088000,2,NULL,0.0,0,0,1);
INSERT INTO "posts" VALUES(681859695896303,'table',0,1456074443984994316,1456074570338402305,5,'simcord_interaction_1456074570338402308',1.76722647012622499466e+09,0,0,5);
INSERT INTO "posts" VALUES(681859695896303,'private',1456074443984994310,1456074443984994316,1456074570338402311,5,'simcord_interaction_1456074570338402312',1.76722647012622499466e+09,0,0,2);
INSERT INTO "posts" VALUES(1314373785840922,'table',0,1456074443984994316,1456074633261350912,2,NULL,0.0,0,0,1);
INSERT INTO "posts" VALUES(1796139090269202,'table',0,1456074443984994317,1456074654228676609,3,'simcord_interaction_1456074654228676611',1.76722649012722611431e+09,0,0,3);
INSERT INTO "posts" VALUES(1796139090269202,'dm',1456074443984994309,1456074443989188612,1456074654228676613,3,NULL,0.0,0,0,1);
INSERT INTO "posts" VALUES(1796139090269202,'dm',1456074443984994310,1456074443989188610,1456074654228676615,3,NULL,0.0,0,0,1);
INSERT INTO "posts" VALUES(1170124839478007,'table',0,1456074443984994318,1456074654228676618,1,'simcord_interaction_1456074654228676617',1.76722649012722611431e+09,0,0,1);
INSERT INTO "posts" VALUES(2709493026945716,'private',1456074443984994309,1456074443984994308,1456074654228676620,1,'simcord_interaction_1456074654228676619',1.76722649012722611431e+09,0,0,1);
CREATE TABLE pruned_lobbies (
    id BIGINT PRIMARY KEY
);
CREATE TABLE rating_resets (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    reset_at DOUBLE PRECISION NOT NULL,
    last_game_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (user_id, guild_id, reset_at)
);
CREATE TABLE ratings (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    board TEXT NOT NULL,
    mu DOUBLE PRECISION NOT NULL,
    sigma DOUBLE PRECISION NOT NULL,
    games INTEGER NOT NULL, established INTEGER NOT NULL DEFAULT 0, mu_at_upgrade DOUBLE PRECISION, sigma_at_upgrade DOUBLE PRECISION, games_at_upgrade INTEGER,
    PRIMARY KEY (user_id, guild_id, board)
);
INSERT INTO "ratings" VALUES(1456074443984994309,1456074443984994304,'chromeld',2.76353894931404973087e+01,8.06590141354368,1,0,NULL,NULL,NULL);
INSERT INTO "ratings" VALUES(1456074443984994310,1456074443984994304,'chromeld',2.23646105068595026912e+01,8.06590141354368,1,0,NULL,NULL,NULL);
CREATE TABLE recounts (
    guild_id BIGINT PRIMARY KEY,
    pending INTEGER NOT NULL DEFAULT 0,
    ticket BIGINT NOT NULL DEFAULT 0,
    steps BIGINT NOT NULL DEFAULT 0
);
INSERT INTO "recounts" VALUES(1456074443984994304,0,0,0);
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
    provisional INTEGER, voided INTEGER NOT NULL DEFAULT 0, casual INTEGER NOT NULL DEFAULT 0, departure TEXT, ruling TEXT, number BIGINT NOT NULL DEFAULT 0, mu_before DOUBLE PRECISION, sigma_before DOUBLE PRECISION, mu_after DOUBLE PRECISION, sigma_after DOUBLE PRECISION, established INTEGER, computer_level TEXT,
    PRIMARY KEY (table_id, seat)
);
INSERT INTO "results" VALUES(1233811918240399,0,1456074443984994304,1456074443984994309,'Ann','chromeld',1,1,0,1,1.76722560003633499142e+09,NULL,NULL,NULL,1000,1079,1,0,0,NULL,NULL,1,25.0,8.33333333333333392545e+00,2.76353894931404973087e+01,8.06590141354368,0,NULL);
INSERT INTO "results" VALUES(1233811918240399,1,1456074443984994304,1456074443984994310,'Ben','chromeld',2,0,0,1,1.76722560003633499142e+09,NULL,NULL,NULL,1000,921,1,0,0,NULL,NULL,1,25.0,8.33333333333333392545e+00,2.23646105068595026912e+01,8.06590141354368,0,NULL);
INSERT INTO "results" VALUES(681859695896303,0,1456074443984994304,1456074443984994310,'Ben','chromawerks',2,0,0,1,1.76722563012622499467e+09,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'no-show','aborted',2,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES(681859695896303,1,1456074443984994304,1456074443984994309,'Ann','chromawerks',1,1,0,1,1.76722563012622499467e+09,NULL,NULL,NULL,NULL,NULL,NULL,0,0,NULL,'aborted',2,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE seats (
    table_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    is_seated INTEGER NOT NULL,
    channel_id BIGINT,
    PRIMARY KEY (table_id, user_id)
);
INSERT INTO "seats" VALUES(1233811918240399,1456074443984994309,0,NULL);
INSERT INTO "seats" VALUES(1233811918240399,1456074443984994310,0,NULL);
INSERT INTO "seats" VALUES(2384395599490531,1456074443984994310,1,NULL);
INSERT INTO "seats" VALUES(2384395599490531,1456074443984994309,1,NULL);
INSERT INTO "seats" VALUES(1616814096460750,1456074443984994312,1,NULL);
INSERT INTO "seats" VALUES(1616814096460750,1456074443984994311,1,NULL);
INSERT INTO "seats" VALUES(681859695896303,1456074443984994310,0,NULL);
INSERT INTO "seats" VALUES(681859695896303,1456074443984994309,0,NULL);
INSERT INTO "seats" VALUES(1314373785840922,1456074443984994310,1,NULL);
INSERT INTO "seats" VALUES(1314373785840922,1456074443984994309,1,NULL);
INSERT INTO "seats" VALUES(1796139090269202,1456074443984994309,1,1456074443984994317);
INSERT INTO "seats" VALUES(1796139090269202,1456074443984994310,1,1456074443984994317);
INSERT INTO "seats" VALUES(1170124839478007,1456074443984994309,1,1456074443984994318);
INSERT INTO "seats" VALUES(2709493026945716,1456074443984994309,1,NULL);
CREATE TABLE seekers (
    user_id BIGINT PRIMARY KEY,
    ticket BIGINT NOT NULL,            -- names this search in buttons and alerts
    game TEXT NOT NULL,
    pace TEXT NOT NULL,
    guild_id BIGINT,
    channel_id BIGINT,
    name TEXT NOT NULL,
    locale TEXT NOT NULL,
    table_locale TEXT NOT NULL,
    anywhere INTEGER NOT NULL,
    rating INTEGER NOT NULL,           -- in the whole bot's pool
    since DOUBLE PRECISION NOT NULL,
    good_until DOUBLE PRECISION NOT NULL,  -- then they are asked or, once asked, dropped
    state TEXT NOT NULL,
    table_id BIGINT,
    told INTEGER NOT NULL,
    due_at DOUBLE PRECISION NOT NULL,
    message_id BIGINT,                 -- their private message, and the token that reaches it
    token TEXT,
    token_until DOUBLE PRECISION NOT NULL,
    followup INTEGER NOT NULL
);
INSERT INTO "seekers" VALUES(1456074443984994313,3991808121945158,'chromawerks','normal',1456074443984994304,1456074443984994308,'Eve','en-US','en',0,1000,1.76722565162722611425e+09,1.76722625162722611429e+09,'waiting',NULL,1,1.76722571162722611425e+09,1456074660520132609,'simcord_interaction_1456074660520132608',1.7672264916272261143e+09,0);
CREATE TABLE server_settings (
    guild_id BIGINT PRIMARY KEY,
    settings TEXT NOT NULL
);
INSERT INTO "server_settings" VALUES(1456074443984994304,'{"house_rules": [], "pace": "normal", "limit": 12, "threads": false, "channels": [], "language": null, "lost_a_channel": false, "announcements": null, "champion_role": null, "moderators_language": null, "lost_announcements": false, "lost_champion_role": false, "anywhere": true, "alert_role": null, "anyone_organises": false}');
CREATE TABLE set_aside (
    table_id BIGINT NOT NULL,
    version INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (table_id, version)
);
CREATE TABLE shares (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    day INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id)
);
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
INSERT INTO "standings" VALUES(1456074443984994309,1456074443984994304,'chromeld',0,1,835158157932800,1,1,1079,1,NULL,NULL);
INSERT INTO "standings" VALUES(1456074443984994309,1456074443984994304,'chromeld',202601,1,-562939596261120,1,1,1079,1,NULL,NULL);
INSERT INTO "standings" VALUES(1456074443984994310,1456074443984994304,'chromeld',0,1,836515367598336,1,0,921,1,NULL,NULL);
INSERT INTO "standings" VALUES(1456074443984994310,1456074443984994304,'chromeld',202601,1,10357160192,1,0,921,1,NULL,NULL);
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
, clock_set_at DOUBLE PRECISION, event_id BIGINT);
INSERT INTO "tables" VALUES(1233811918240399,1456074443984994304,1456074443984994308,0,5,'{"game":"chromeld","locale":"en","options":{},"pace":"normal","parent_id":null,"host_id":1456074443984994309,"level":"normal","rematch":false,"seed":17485029721327973432,"position":null,"move_count":1,"day":null,"hinted":false,"paused":false,"reminders":0,"closed_because":null,"token_only":false,"guest_of":null,"unseen":false,"pooled":false,"casual":false,"closed_by":null,"fixture":null,"held":false,"best_of":1,"earlier_games":0,"sequel":"","status":"finished","seats":[[1456074443984994309,"Ann","en-US",null,false,0,false,0,false,0],[1456074443984994310,"Ben","en-US",null,false,0,false,0,false,0]],"barred":[],"par":null,"own_moves":[5,5],"clock_moves":[],"recent":[[[["resigned",1,"","",0,null,[]]],false,false,[]]],"state":{"options":{"stacking":false,"jump_in":false,"draw_until_playable":false,"seven_zero":false,"free_draw":false},"seed":17485029721327973432,"hands":[["Y1","B7","Y6","Y6","RR","YD","GD"],[]],"pile":["G7","W4","YD","Y8","B2","BR","Y3","G3","G8","Y7","RD","G5","GD","G5","BS","YR","G6","R8","YR","Y1","RD","W","RR","BD","RS","G3","W4","R4","Y5","BR","Y9","GR","B5","B7","Y4","B6","B4","R5","GS","B8","W","R6","R7","G8","YS","R6","G1","G9","B2","R2","B9","G6","B8","R8","G0","Y4","R7","R3","B5","G4","B9","RS","B3","R9","BS","Y8","R1","B6","Y0","B4","Y2","Y9","R5","B0","W4","R0","BD","B1","W","Y3","GS","R2","G9","G7","Y7","G4","W4","GR","W","B1","R1","G1","YS","G2","G2","Y2","R3","R4","B3","R9"],"discards":["Y5"],"color":"Y","turn":0,"direction":1,"drawn":null,"stack":0,"just_played":false,"resigned":[1],"winner":0,"shuffles":0}}',1.76722560003633499142e+09,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES(2384395599490531,1456074443984994304,1456074443984994308,1,2,'{"game":"chromawerks","locale":"en","options":{"limit":12},"pace":"slow","parent_id":null,"host_id":null,"level":"normal","rematch":false,"seed":7283207964119141687,"position":null,"move_count":0,"day":null,"hinted":false,"paused":false,"reminders":0,"closed_because":null,"token_only":false,"guest_of":null,"unseen":false,"pooled":false,"casual":false,"closed_by":null,"fixture":[2402455461052757,1,1,"swiss","",604800,false],"held":false,"best_of":1,"earlier_games":0,"sequel":"","status":"running","seats":[[1456074443984994310,"Ben","en-US",null,false,0,false,0,false,0],[1456074443984994309,"Ann","en-US",null,false,0,false,0,false,0]],"barred":[],"par":null,"own_moves":[],"clock_moves":[],"recent":[],"state":{"options":{"mode":"duel","limit":12},"grids":[["RBXY/BYYR","YRBR/BXYR","XRBY/BRYY","BRRY/RXYB","RBBY/YRXB","BXYR/BYRB","BYRY/RXBY","BYRX/RRYB","XBYR/YBRR"],["YBRB/RBXY","RYBY/BYXR","RXBY/RBYR","RBYB/YXRB","YXRB/YRBY","RYBB/XYRB","YRBX/BBRY","BRYR/YRXB","XYBR/RBYY"]],"pile":[],"actions":[0,0],"turn":0,"last":null,"resigned":[],"over":false,"winner":null}}',1.76722560012522411348e+09,1.76731200012522411341e+09,1.76722572012522411346e+09,NULL,1.76722572012522411346e+09,NULL,NULL,2402455461052757);
INSERT INTO "tables" VALUES(1616814096460750,1456074443984994304,1456074443984994308,1,2,'{"game":"chromawerks","locale":"en","options":{"limit":12},"pace":"slow","parent_id":null,"host_id":null,"level":"normal","rematch":false,"seed":890727360438182992,"position":null,"move_count":0,"day":null,"hinted":false,"paused":false,"reminders":0,"closed_because":null,"token_only":false,"guest_of":null,"unseen":false,"pooled":false,"casual":false,"closed_by":null,"fixture":[2402455461052757,1,2,"swiss","",604800,false],"held":false,"best_of":1,"earlier_games":0,"sequel":"","status":"running","seats":[[1456074443984994312,"Dan","en-US",null,false,0,false,0,false,0],[1456074443984994311,"Cat","en-US",null,false,0,false,0,false,0]],"barred":[],"par":null,"own_moves":[],"clock_moves":[],"recent":[],"state":{"options":{"mode":"duel","limit":12},"grids":[["YRBR/BXYR","BYRR/XRYB","YRXB/RBBY","RXBY/BYRY","YBRB/RBXY","RRBY/RYBX","BRYB/RYXB","XRBY/BRYY","YBRY/BRXY"],["YYBR/RBYX","BRYR/YRXB","YXBR/RYYB","BYBR/BRXY","XBRY/YRBB","RXYB/BRRY","YBXR/RYBR","BYXR/RYBY","RYBB/XYRB"]],"pile":[],"actions":[0,0],"turn":0,"last":null,"resigned":[],"over":false,"winner":null}}',1.76722560010300207139e+09,1.76731200010300207141e+09,1.76722572010300207141e+09,NULL,1.76722572010300207141e+09,NULL,NULL,2402455461052757);
INSERT INTO "tables" VALUES(681859695896303,1456074443984994304,1456074443984994316,0,5,'{"game":"chromawerks","locale":"en","options":{"mode":"duel","limit":12},"pace":"slow","parent_id":null,"host_id":1456074443984994309,"level":"normal","rematch":false,"seed":15149836622520594227,"position":null,"move_count":1,"day":null,"hinted":false,"paused":false,"reminders":0,"closed_because":null,"token_only":false,"guest_of":null,"unseen":false,"pooled":false,"casual":false,"closed_by":null,"fixture":[2932989217240964,1,0,"","",0,false],"held":false,"best_of":3,"earlier_games":0,"sequel":"played","status":"finished","seats":[[1456074443984994310,"Ben","en-US",null,false,0,false,0,false,0],[1456074443984994309,"Ann","en-US",null,false,0,false,0,false,0]],"barred":[],"par":null,"own_moves":[],"clock_moves":[],"recent":[[[["resigned",0,"","",0,null,[]]],false,false,[]]],"state":{"options":{"mode":"duel","limit":12},"grids":[["YBXR/RYBR","BXRY/RYRB","YRBY/YXRB","BYRX/RRYB","BRYX/BBYR","YBBR/BXRY","YBYR/RXYB","YRYB/YBXR","YXRB/RBYB"],["RBYY/XYBR","BYRB/BXYR","BYXR/YRRB","YBRB/RBXY","RYBX/RRBY","YYRB/YBRX","RYYB/YXBR","RYXB/RBRY","XBRY/YRBB"]],"pile":[],"actions":[0,0],"turn":0,"last":null,"resigned":[0],"over":true,"winner":1}}',1.76722564512822508811e+09,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES(1314373785840922,1456074443984994304,1456074443984994316,1,2,'{"game":"chromawerks","locale":"en","options":{"mode":"duel","limit":12},"pace":"slow","parent_id":null,"host_id":1456074443984994310,"level":"normal","rematch":true,"seed":1736392818365009963,"position":null,"move_count":0,"day":null,"hinted":false,"paused":false,"reminders":0,"closed_because":null,"token_only":false,"guest_of":null,"unseen":false,"pooled":false,"casual":false,"closed_by":null,"fixture":[2932989217240964,2,0,"","",0,false],"held":false,"best_of":3,"earlier_games":1,"sequel":"","status":"running","seats":[[1456074443984994310,"Ben","en-US",null,false,0,false,0,false,0],[1456074443984994309,"Ann","en-US",null,false,0,false,0,false,1]],"barred":[],"par":null,"own_moves":[],"clock_moves":[],"recent":[],"state":{"options":{"mode":"duel","limit":12},"grids":[["YBRB/RBXY","YBRR/XBYR","RYXB/BRYB","BYRR/XRYB","YRBY/YXRB","RYYB/YXBR","RXBY/BYRY","BXRY/YBBR","XBRY/YRBB"],["RYBB/XYRB","RBYR/RXBY","RXYB/BRRY","BRYY/XRBY","BYBR/BRXY","RBYY/XYBR","YRXB/BRYR","RYXB/RBRY","YBYR/RXYB"]],"pile":[],"actions":[0,0],"turn":0,"last":null,"resigned":[],"over":false,"winner":null}}',1.76722564512822508811e+09,1.76731204512822508805e+09,1.76722576512822508809e+09,NULL,1.76722576512822508809e+09,NULL,NULL,2932989217240964);
INSERT INTO "tables" VALUES(1796139090269202,1456074443984994304,1456074443984994317,1,3,'{"game":"chromeld","locale":"en","options":{},"pace":"slow","parent_id":null,"host_id":1456074443984994309,"level":"normal","rematch":false,"seed":10750541312280087032,"position":null,"move_count":0,"day":null,"hinted":false,"paused":false,"reminders":0,"closed_because":null,"token_only":false,"guest_of":null,"unseen":false,"pooled":false,"casual":false,"closed_by":null,"fixture":null,"held":false,"best_of":1,"earlier_games":0,"sequel":"","status":"running","seats":[[1456074443984994309,"Ann","en-US",null,false,0,false,0,false,0],[1456074443984994310,"Ben","en-US",null,false,0,false,0,false,0]],"barred":[],"par":null,"own_moves":[],"clock_moves":[],"recent":[],"state":{"options":{"stacking":false,"jump_in":false,"draw_until_playable":false,"seven_zero":false,"free_draw":false},"seed":10750541312280087032,"hands":[["G6","R1","Y4","W","B3","R0","B1"],["W4","BD","YR","R3","R9","G3","R1"]],"pile":["W4","RD","Y4","RD","Y2","W","Y1","R3","B4","GS","Y2","B7","G5","Y3","R8","W4","R4","Y1","BS","B8","YS","B4","RS","B0","W","G6","G7","Y7","Y8","R6","B1","Y5","GS","R7","GR","RR","B7","Y6","G4","R2","R5","G0","Y6","R9","BR","G4","W","G8","B2","Y5","G9","BD","G2","W4","YD","GR","B5","B9","YS","Y7","B6","YR","R7","Y8","BS","B6","R8","G9","B5","G1","Y9","R4","R2","G2","Y0","YD","RS","Y3","G7","Y9","B2","GD","R6","B3","GD","B9","G8","B8","BR","G3","RR","G5","G1"],"discards":["R5"],"color":"R","turn":0,"direction":1,"drawn":null,"stack":0,"just_played":false,"resigned":[],"winner":null,"shuffles":0}}',1.76722565012722611431e+09,1.76731205012722611424e+09,1.76722577012722611424e+09,NULL,1.76722577012722611424e+09,NULL,1.76722565012722611431e+09,NULL);
INSERT INTO "tables" VALUES(1170124839478007,1456074443984994304,1456074443984994318,1,1,'{"game":"chromeld","locale":"en","options":{},"pace":"slow","parent_id":null,"host_id":1456074443984994309,"level":"normal","rematch":false,"seed":0,"position":null,"move_count":0,"day":null,"hinted":false,"paused":false,"reminders":0,"closed_because":null,"token_only":false,"guest_of":null,"unseen":false,"pooled":false,"casual":false,"closed_by":null,"fixture":null,"held":false,"best_of":1,"earlier_games":0,"sequel":"","status":"lobby","seats":[[1456074443984994309,"Ann","en-US",null,false,0,false,0,false,0]],"barred":[],"par":null,"own_moves":[],"clock_moves":[],"recent":[],"state":null}',1.76722565012722611431e+09,1.76731205012722611424e+09,NULL,NULL,1.76731205012722611424e+09,NULL,NULL,NULL);
INSERT INTO "tables" VALUES(2709493026945716,1456074443984994304,NULL,1,1,'{"game":"chromawerks","locale":"en","options":{"mode":"solo1"},"pace":"normal","parent_id":1456074443984994308,"host_id":1456074443984994309,"level":"normal","rematch":false,"seed":16781078052021535861,"position":{"grids":[["RYXB/RBRY","RYXB/BRYB","YBYR/RXYB","BXRY/YBBR","YBRB/RBXY","BYYR/RBXY","RYBX/RRBY","YRRB/BYXR","RYRB/BXRY"]],"pile":[]},"move_count":0,"day":20454,"hinted":false,"paused":false,"reminders":0,"closed_because":null,"token_only":false,"guest_of":null,"unseen":false,"pooled":false,"casual":false,"closed_by":null,"fixture":null,"held":false,"best_of":1,"earlier_games":0,"sequel":"","status":"running","seats":[[1456074443984994309,"Ann","en-US",null,false,0,false,0,false,0]],"barred":[],"par":[5,true],"own_moves":[],"clock_moves":[],"recent":[],"state":{"options":{"mode":"solo1","limit":0},"grids":[["RYXB/RBRY","RYXB/BRYB","YBYR/RXYB","BXRY/YBBR","YBRB/RBXY","BYYR/RBXY","RYBX/RRBY","YRRB/BYXR","RYRB/BXRY"]],"pile":[],"actions":[0],"turn":0,"last":null,"resigned":[],"over":false,"winner":null}}',1.76722565012722611431e+09,1.76731205012722611424e+09,NULL,NULL,1.76731205012722611424e+09,NULL,NULL,NULL);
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
CREATE INDEX seats_in_order ON seats (user_id, table_id);
CREATE INDEX panels_by_token_end ON posts (token_until) WHERE kind = 'private';
CREATE INDEX results_in_order ON results (guild_id, number, finished_at, table_id) WHERE ranked = 1;
CREATE UNIQUE INDEX moderation_once ON moderation_log (guild_id, kind, target, number);
CREATE INDEX moderation_in_order ON moderation_log (guild_id, done_at, id);
CREATE INDEX moderation_of_player ON moderation_log (user_id);
CREATE INDEX moderation_by_moderator ON moderation_log (moderator_id);
CREATE INDEX moderation_by_undoer ON moderation_log (undone_by);
CREATE INDEX moderation_pending ON moderation_log (done_at) WHERE pending = 1;
CREATE INDEX moderation_erased ON moderation_log (id) WHERE erased = 1;
CREATE INDEX departed_by_check ON listings (guild_id, check_after) WHERE departed = 1;
CREATE INDEX announcements_due ON announcements (due_at);
CREATE INDEX champions_by_server ON champions (guild_id);
CREATE INDEX results_by_puzzle ON results (guild_id, day) WHERE day IS NOT NULL;
CREATE INDEX events_due ON events (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX events_to_show ON events (show_at) WHERE show_at IS NOT NULL;
CREATE INDEX events_of_server ON events (guild_id, opened_at) WHERE format <> 'series';
CREATE INDEX events_by_organiser ON events (organiser_id) WHERE organiser_id IS NOT NULL;
CREATE INDEX entrants_by_user ON entrants (user_id);
CREATE INDEX tables_open_by_event ON tables (event_id) WHERE is_open = 1 AND event_id IS NOT NULL;
CREATE UNIQUE INDEX seekers_by_ticket ON seekers (ticket);
CREATE INDEX seekers_due ON seekers (due_at);
CREATE INDEX seekers_in_server ON seekers (guild_id, since) WHERE state = 'waiting';
CREATE INDEX seekers_by_rating ON seekers (game, pace, rating)
    WHERE state = 'waiting' AND anywhere = 1;
CREATE INDEX seekers_by_wait ON seekers (game, pace, since)
    WHERE state = 'waiting' AND anywhere = 1;
CREATE INDEX alert_wishes_in_turn ON alert_wishes (guild_id, told_at);
CREATE INDEX alert_rounds_due ON alert_rounds (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX blocks_of_strangers ON blocks (blocked_id) WHERE handle IS NOT NULL;
CREATE INDEX tables_by_end ON tables (changed_at, id) WHERE is_open = 0;
CREATE INDEX results_by_time ON results (guild_id, finished_at);
COMMIT;
