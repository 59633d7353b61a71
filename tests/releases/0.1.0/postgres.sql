SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA turnhall;
CREATE DOMAIN turnhall.ulid AS text COLLATE pg_catalog."C";
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE turnhall.appearances (
    number bigint NOT NULL,
    person turnhall.ulid NOT NULL,
    game text NOT NULL,
    private boolean NOT NULL,
    mode text NOT NULL,
    score bigint
);
CREATE TABLE turnhall.bulletins (
    number bigint NOT NULL,
    sender turnhall.ulid NOT NULL,
    posted timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    bulletin text NOT NULL
);
ALTER TABLE turnhall.bulletins ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME turnhall.bulletins_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE turnhall.careers (
    game text NOT NULL,
    mode text NOT NULL,
    person turnhall.ulid NOT NULL,
    merit double precision,
    figures text DEFAULT '{}'::text NOT NULL
);
CREATE TABLE turnhall.events (
    chapter turnhall.ulid NOT NULL,
    seq bigint NOT NULL,
    at bigint NOT NULL,
    event text NOT NULL
);
CREATE TABLE turnhall.fences (
    room turnhall.ulid NOT NULL,
    node turnhall.ulid,
    epoch bigint DEFAULT 0 NOT NULL,
    seq bigint NOT NULL
)
WITH (fillfactor='50');
CREATE SEQUENCE turnhall.match_numbers
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
CREATE TABLE turnhall.matches (
    number bigint NOT NULL,
    id turnhall.ulid NOT NULL,
    room turnhall.ulid NOT NULL,
    game text NOT NULL,
    private boolean NOT NULL,
    ended_at bigint NOT NULL,
    result text NOT NULL
);
CREATE TABLE turnhall.migrations (
    number integer NOT NULL
);
CREATE TABLE turnhall.nodes (
    id turnhall.ulid NOT NULL,
    lease_until timestamp with time zone NOT NULL,
    contact text NOT NULL
);
CREATE TABLE turnhall.players (
    id turnhall.ulid NOT NULL,
    name text NOT NULL,
    folded text NOT NULL,
    host turnhall.ulid,
    banned boolean DEFAULT false NOT NULL,
    name_fixed boolean DEFAULT false NOT NULL
);
CREATE TABLE turnhall.rooms (
    id turnhall.ulid NOT NULL,
    code text NOT NULL,
    game text NOT NULL,
    quick boolean NOT NULL,
    creator turnhall.ulid NOT NULL,
    key bytea,
    expires_at bigint NOT NULL,
    chapter turnhall.ulid NOT NULL,
    phase text NOT NULL,
    free bigint NOT NULL,
    unattended boolean NOT NULL,
    listed boolean NOT NULL,
    seats text NOT NULL,
    members text[] NOT NULL
)
WITH (fillfactor='70');
CREATE TABLE turnhall.server (
    id turnhall.ulid NOT NULL,
    name text NOT NULL,
    host_token text NOT NULL
);
CREATE TABLE turnhall.tokens (
    hash bytea NOT NULL,
    player turnhall.ulid NOT NULL
);
CREATE TABLE turnhall.transfers (
    player turnhall.ulid NOT NULL,
    hash bytea NOT NULL,
    expires_at bigint NOT NULL
);
COPY turnhall.appearances (number, person, game, private, mode, score) FROM stdin;
3	01MAQ12HDMGFEAYA81EM8T6B14	bowling	f		97
4	01MAQ12HDMGFEAYA81EM8T6B14	bowling	f	scorekeeper	82
1	01MAQ12HDMGFEAYA81EM8T6B14	bowling	t		\N
2	01MAQ12HDMGFEAYA81EM8T6B14	tic-tac-toe	f		\N
5	01MAQ12HDMGFEAYA81EM8T6B14	words	f		\N
3	01MAQ12HDWN3ARKVB8BT4670H6	bowling	f		107
4	01MAQ12HDWN3ARKVB8BT4670H6	bowling	f	scorekeeper	119
2	01MAQ12HDWN3ARKVB8BT4670H6	tic-tac-toe	f		\N
5	01MAQ12HDWN3ARKVB8BT4670H6	words	f		\N
1	01MAQ12HECVQFZXVNVYW02PP9R	bowling	t		\N
4	01MAQ12NF943844VDABN3XWRQ2	bowling	f	scorekeeper	93
\.
COPY turnhall.bulletins (number, sender, posted, bulletin) FROM stdin;
\.
COPY turnhall.careers (game, mode, person, merit, figures) FROM stdin;
bowling		01MAQ12HDMGFEAYA81EM8T6B14	1000926.7299867022	{"skill":[22.36476861652635,8.065506316323548],"wins":0,"draws":0,"losses":1,"games":1,"total":97,"high":97,"high_pruned":null,"best":null}
bowling		01MAQ12HDWN3ARKVB8BT4670H6	1001137.5484973801	{"skill":[27.63523138347365,8.065506316323548],"wins":1,"draws":0,"losses":0,"games":1,"total":107,"high":107,"high_pruned":null,"best":null}
bowling	scorekeeper	01MAQ12HDMGFEAYA81EM8T6B14	82	{"skill":null,"wins":0,"draws":0,"losses":0,"games":1,"total":82,"high":82,"high_pruned":null,"best":null}
bowling	scorekeeper	01MAQ12HDWN3ARKVB8BT4670H6	119	{"skill":null,"wins":0,"draws":0,"losses":0,"games":1,"total":119,"high":119,"high_pruned":null,"best":null}
bowling	scorekeeper	01MAQ12NF943844VDABN3XWRQ2	93	{"skill":null,"wins":0,"draws":0,"losses":0,"games":1,"total":93,"high":93,"high_pruned":null,"best":null}
tic-tac-toe		01MAQ12HDMGFEAYA81EM8T6B14	1000926.7299867022	{"skill":[22.36476861652635,8.065506316323548],"wins":0,"draws":0,"losses":1,"games":0,"total":0,"high":null,"high_pruned":null,"best":null}
tic-tac-toe		01MAQ12HDWN3ARKVB8BT4670H6	1001137.5484973801	{"skill":[27.63523138347365,8.065506316323548],"wins":1,"draws":0,"losses":0,"games":0,"total":0,"high":null,"high_pruned":null,"best":null}
words		01MAQ12HDMGFEAYA81EM8T6B14	1001137.5484973801	{"skill":[27.63523138347365,8.065506316323548],"wins":1,"draws":0,"losses":0,"games":0,"total":0,"high":null,"high_pruned":null,"best":[10,"hr"]}
words		01MAQ12HDWN3ARKVB8BT4670H6	1000926.7299867022	{"skill":[22.36476861652635,8.065506316323548],"wins":0,"draws":0,"losses":1,"games":0,"total":0,"high":null,"high_pruned":null,"best":[8,"rb"]}
\.
COPY turnhall.events (chapter, seq, at, event) FROM stdin;
01MAQ12HESZJBEWDKMG6PS6R0E	1	1798216697305	{"opened":{"format":1,"settings":{"id":"01MAQ12HESZJBEWDKMG6PS6R0E","code":"JQKZQFXCXXHQZD","game":"bowling","private":true,"quick":false,"options":{"mode":"lane"},"turn_seconds":1},"owner":"01MAQ12HDMGFEAYA81EM8T6B14","capacity":3,"seats":[{"player":"01MAQ12HDMGFEAYA81EM8T6B14"}],"keys":[],"matches":0,"previous":null,"wins":[],"draws":0}}
01MAQ12HESZJBEWDKMG6PS6R0E	2	1798216697313	{"seated":{"occupant":{"bot":{"skill":"easy","number":1,"stands_in_for":null}},"key":null}}
01MAQ12HESZJBEWDKMG6PS6R0E	3	1798216697319	{"seated":{"occupant":{"player":"01MAQ12HECVQFZXVNVYW02PP9R"},"key":null}}
01MAQ12HF78HGHXPB8ZEPNHNYS	4	1798216697319	{"started":{"room":{"format":1,"settings":{"id":"01MAQ12HESZJBEWDKMG6PS6R0E","code":"JQKZQFXCXXHQZD","game":"bowling","private":true,"quick":false,"options":{"mode":"lane"},"turn_seconds":1},"owner":"01MAQ12HDMGFEAYA81EM8T6B14","capacity":3,"seats":[{"player":"01MAQ12HDMGFEAYA81EM8T6B14"},{"bot":{"skill":"easy","number":1,"stands_in_for":null}},{"player":"01MAQ12HECVQFZXVNVYW02PP9R"}],"keys":[],"matches":1,"previous":null,"wins":[0,0,0],"draws":0},"id":"01MAQ12HF78HGHXPB8ZEPNHNYS","first_turn":1,"replayed":false,"setup":{"oil":{"length":11483,"levels":[[53,53,53,56,59,62,65,68,71,73,76,79,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,79,76,73,71,68,65,62,59,56,53,53,53],[51,51,52,55,58,60,63,66,69,72,75,78,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,78,75,72,69,66,63,60,58,55,52,51,51],[50,50,50,53,56,59,62,65,68,71,74,77,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,77,74,71,68,65,62,59,56,53,50,50,50],[49,49,49,52,55,58,61,64,67,70,73,75,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,75,73,70,67,64,61,58,55,52,49,49,49]]},"handicaps":[0,0,0]}}}
01MAQ12HF78HGHXPB8ZEPNHNYS	5	1798216697324	{"left":{"player":"01MAQ12HECVQFZXVNVYW02PP9R"}}
01MAQ12HF78HGHXPB8ZEPNHNYS	6	1798216698320	{"timed_out":{"seat":0,"event":{"lapsed":{"seat":0,"turn":1}},"forfeits":false}}
01MAQ12HF78HGHXPB8ZEPNHNYS	7	1798216699322	{"timed_out":{"seat":0,"event":{"lapsed":{"seat":0,"turn":2}},"forfeits":false}}
01MAQ12HF78HGHXPB8ZEPNHNYS	8	1798216699425	{"played":{"accepted":{"seat":1,"turn":3,"by":null,"action":{"throw":{"board":18.0,"target":15.209,"speed":6.5,"spin":0.0}}},"event":{"thrown":{"seat":1,"turn":3,"asked":[18.0,15.209,6.5,0.0],"delivered":[18.001,15.19,6.604,0.005],"fall":{"left":223},"wear":[[15,[1,2,1]],[13,[1,2,1]],[12,[1,2,1]],[10,[1,2,1]]]}}}}
01MAQ12HF78HGHXPB8ZEPNHNYS	9	1798216699558	{"played":{"accepted":{"seat":1,"turn":4,"by":null,"action":{"throw":{"board":8.0,"target":12.637,"speed":7.5,"spin":0.0}}},"event":{"thrown":{"seat":1,"turn":4,"asked":[8.0,12.637,7.5,0.0],"delivered":[7.962,12.091,7.569,-0.018],"fall":{"left":16},"wear":[[7,[1,2,1]],[10,[1,2,1]],[12,[1,2,1]],[15,[1,2,1]]]}}}}
01MAQ12HF78HGHXPB8ZEPNHNYS	10	1798216700564	{"timed_out":{"seat":0,"event":{"lapsed":{"seat":0,"turn":5}},"forfeits":true}}
01MAQ12HF78HGHXPB8ZEPNHNYS	11	1798216700574	{"freed":{"seat":1,"key":["01MAQ12HDMGFEAYA81EM8T6B14","f"]}}
01MAQ12HF78HGHXPB8ZEPNHNYS	12	1798216700588	{"removed":{"player":"01MAQ12HEN3WPMQVF802SX6DYA"}}
01MAQ12MNZ1WYCVEQDAZAVVFZT	1	1798216700607	{"opened":{"format":1,"settings":{"id":"01MAQ12MNZ1WYCVEQDAZAVVFZT","code":"ZKHT","game":"tic-tac-toe","private":false,"quick":false,"options":{},"turn_seconds":null},"owner":"01MAQ12HDMGFEAYA81EM8T6B14","capacity":2,"seats":[{"player":"01MAQ12HDMGFEAYA81EM8T6B14"}],"keys":[],"matches":0,"previous":null,"wins":[],"draws":0}}
01MAQ12MNZ1WYCVEQDAZAVVFZT	2	1798216700620	{"seated":{"occupant":{"player":"01MAQ12HDWN3ARKVB8BT4670H6"},"key":null}}
01MAQ12MPCHKV5F3G4ED5CDV27	3	1798216700620	{"started":{"room":{"format":1,"settings":{"id":"01MAQ12MNZ1WYCVEQDAZAVVFZT","code":"ZKHT","game":"tic-tac-toe","private":false,"quick":false,"options":{},"turn_seconds":null},"owner":"01MAQ12HDMGFEAYA81EM8T6B14","capacity":2,"seats":[{"player":"01MAQ12HDMGFEAYA81EM8T6B14"},{"player":"01MAQ12HDWN3ARKVB8BT4670H6"}],"keys":[],"matches":1,"previous":null,"wins":[0,0],"draws":0},"id":"01MAQ12MPCHKV5F3G4ED5CDV27","first_turn":1,"replayed":false,"setup":{"first":0}}}
01MAQ12MPCHKV5F3G4ED5CDV27	4	1798216700624	{"muted":{"player":"01MAQ12HECVQFZXVNVYW02PP9R","muted":true}}
01MAQ12MPCHKV5F3G4ED5CDV27	5	1798216700637	{"played":{"accepted":{"seat":0,"turn":1,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"row":1,"col":1}},"event":{"square":4}}}
01MAQ12MPCHKV5F3G4ED5CDV27	6	1798216700645	{"played":{"accepted":{"seat":1,"turn":2,"by":"01MAQ12HDWN3ARKVB8BT4670H6","action":{"row":1,"col":0}},"event":{"square":3}}}
01MAQ12MPCHKV5F3G4ED5CDV27	7	1798216700657	{"played":{"accepted":{"seat":0,"turn":3,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"row":2,"col":2}},"event":{"square":8}}}
01MAQ12MPCHKV5F3G4ED5CDV27	8	1798216700673	{"played":{"accepted":{"seat":1,"turn":4,"by":"01MAQ12HDWN3ARKVB8BT4670H6","action":{"row":0,"col":0}},"event":{"square":0}}}
01MAQ12MPCHKV5F3G4ED5CDV27	9	1798216700681	{"played":{"accepted":{"seat":0,"turn":5,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"row":0,"col":2}},"event":{"square":2}}}
01MAQ12MPCHKV5F3G4ED5CDV27	10	1798216700686	{"played":{"accepted":{"seat":1,"turn":6,"by":"01MAQ12HDWN3ARKVB8BT4670H6","action":{"row":2,"col":0}},"event":{"square":6}}}
01MAQ12MPCHKV5F3G4ED5CDV27	11	1798216700701	{"asked_rematch":{"player":"01MAQ12HDMGFEAYA81EM8T6B14","same_hand":false}}
01MAQ12MPCHKV5F3G4ED5CDV27	12	1798216700710	{"asked_rematch":{"player":"01MAQ12HDWN3ARKVB8BT4670H6","same_hand":false}}
01MAQ12MS6421CC2D2FHMK7JAF	13	1798216700710	{"started":{"room":{"format":1,"settings":{"id":"01MAQ12MNZ1WYCVEQDAZAVVFZT","code":"ZKHT","game":"tic-tac-toe","private":false,"quick":false,"options":{},"turn_seconds":null},"owner":"01MAQ12HDMGFEAYA81EM8T6B14","capacity":2,"seats":[{"player":"01MAQ12HDMGFEAYA81EM8T6B14"},{"player":"01MAQ12HDWN3ARKVB8BT4670H6"}],"keys":[],"matches":2,"previous":{"id":"01MAQ12MPCHKV5F3G4ED5CDV27","last":[{"seat":0,"turn":5,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"row":0,"col":2}},{"seat":1,"turn":6,"by":"01MAQ12HDWN3ARKVB8BT4670H6","action":{"row":2,"col":0}}]},"wins":[0,1],"draws":0,"discipline":{"organiser":null,"removed":[],"muted":["01MAQ12HECVQFZXVNVYW02PP9R"]}},"id":"01MAQ12MS6421CC2D2FHMK7JAF","first_turn":7,"replayed":false,"setup":{"first":1}}}
01MAQ12MS6421CC2D2FHMK7JAF	14	1798216700719	{"played":{"accepted":{"seat":1,"turn":7,"by":"01MAQ12HDWN3ARKVB8BT4670H6","action":{"row":1,"col":0}},"event":{"square":3}}}
01MAQ12MS6421CC2D2FHMK7JAF	15	1798216700723	{"played":{"accepted":{"seat":0,"turn":8,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"row":0,"col":1}},"event":{"square":1}}}
01MAQ12MSTTFBQY1B64DA89491	1	1798216700730	{"opened":{"format":1,"settings":{"id":"01MAQ12MSTTFBQY1B64DA89491","code":"PFZR","game":"bowling","private":false,"quick":false,"options":{"mode":"lane"},"turn_seconds":null},"owner":"01MAQ12HDMGFEAYA81EM8T6B14","capacity":2,"seats":[{"player":"01MAQ12HDMGFEAYA81EM8T6B14"}],"keys":[],"matches":0,"previous":null,"wins":[],"draws":0}}
01MAQ12MSTTFBQY1B64DA89491	2	1798216700748	{"seated":{"occupant":{"player":"01MAQ12HDWN3ARKVB8BT4670H6"},"key":null}}
01MAQ12MTCX6A9VA3CBM873GQT	3	1798216700748	{"started":{"room":{"format":1,"settings":{"id":"01MAQ12MSTTFBQY1B64DA89491","code":"PFZR","game":"bowling","private":false,"quick":false,"options":{"mode":"lane"},"turn_seconds":null},"owner":"01MAQ12HDMGFEAYA81EM8T6B14","capacity":2,"seats":[{"player":"01MAQ12HDMGFEAYA81EM8T6B14"},{"player":"01MAQ12HDWN3ARKVB8BT4670H6"}],"keys":[],"matches":1,"previous":null,"wins":[0,0],"draws":0},"id":"01MAQ12MTCX6A9VA3CBM873GQT","first_turn":1,"replayed":false,"setup":{"oil":{"length":11285,"levels":[[57,57,57,57,58,61,65,68,71,75,78,81,85,88,91,91,91,91,91,91,91,91,91,91,91,88,85,81,78,75,71,68,65,61,58,57,57,57,57],[53,53,53,53,55,58,61,65,68,71,75,78,82,85,87,87,87,87,87,87,87,87,87,87,87,85,82,78,75,71,68,65,61,58,55,53,53,53,53],[50,50,50,50,51,55,58,61,65,68,71,75,78,82,84,84,84,84,84,84,84,84,84,84,84,82,78,75,71,68,65,61,58,55,51,50,50,50,50],[47,47,47,47,48,51,55,58,61,65,68,71,75,78,81,81,81,81,81,81,81,81,81,81,81,78,75,71,68,65,61,58,55,51,48,47,47,47,47]]},"handicaps":[0,0]}}}
01MAQ12MTCX6A9VA3CBM873GQT	4	1798216700757	{"muted":{"player":"01MAQ12HECVQFZXVNVYW02PP9R","muted":true}}
01MAQ12MTCX6A9VA3CBM873GQT	5	1798216700766	{"played":{"accepted":{"seat":0,"turn":1,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"throw":{"board":20.0,"target":19.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":0,"turn":1,"asked":[20.0,19.0,8.0,0.25],"delivered":[19.97,18.927,7.967,0.243],"fall":{"left":16},"wear":[[18,[1,2,1]],[17,[1,2,1]],[17,[1,2,1]],[17,[1,2,1]]]}}}}
01MAQ12MTCX6A9VA3CBM873GQT	6	1798216700781	{"played":{"accepted":{"seat":0,"turn":2,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"throw":{"board":20.0,"target":16.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":0,"turn":2,"asked":[20.0,16.0,8.0,0.25],"delivered":[19.989,15.423,8.053,0.241],"fall":{"left":16},"wear":[[17,[1,2,1]],[14,[1,2,1]],[11,[1,2,1]],[9,[1,2,1]]]}}}}
01MAQ12MTCX6A9VA3CBM873GQT	7	1798216700791	{"played":{"accepted":{"seat":1,"turn":3,"by":"01MAQ12HDWN3ARKVB8BT4670H6","action":{"throw":{"board":20.0,"target":20.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":1,"turn":3,"asked":[20.0,20.0,8.0,0.25],"delivered":[20.057,19.964,7.936,0.256],"fall":{"left":549},"wear":[[18,[1,2,1]],[18,[1,2,1]],[19,[1,2,1]],[19,[1,2,1]]]}}}}
01MAQ12MTCX6A9VA3CBM873GQT	8	1798216700805	{"played":{"accepted":{"seat":1,"turn":4,"by":"01MAQ12HDWN3ARKVB8BT4670H6","action":{"throw":{"board":20.0,"target":19.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":1,"turn":4,"asked":[20.0,19.0,8.0,0.25],"delivered":[19.971,18.777,7.925,0.248],"fall":{"left":0},"wear":[[18,[1,2,1]],[17,[1,2,1]],[17,[1,2,1]],[17,[1,2,1]]]}}}}
01MAQ12MTCX6A9VA3CBM873GQT	9	1798216700826	{"played":{"accepted":{"seat":0,"turn":5,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"throw":{"board":20.0,"target":17.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":0,"turn":5,"asked":[20.0,17.0,8.0,0.25],"delivered":[19.907,16.784,7.874,0.228],"fall":{"left":64},"wear":[[17,[1,2,1]],[15,[1,2,1]],[14,[1,2,1]],[12,[1,2,1]]]}}}}
01MAQ12MTCX6A9VA3CBM873GQT	10	1798216700845	{"played":{"accepted":{"seat":0,"turn":6,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"throw":{"board":20.0,"target":17.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":0,"turn":6,"asked":[20.0,17.0,8.0,0.25],"delivered":[19.958,17.201,8.098,0.26],"fall":{"left":64},"wear":[[17,[1,2,1]],[16,[1,2,1]],[14,[1,2,1]],[13,[1,2,1]]]}}}}
01MAQ12MTCX6A9VA3CBM873GQT	11	1798216700852	{"played":{"accepted":{"seat":1,"turn":7,"by":"01MAQ12HDWN3ARKVB8BT4670H6","action":{"throw":{"board":20.0,"target":19.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":1,"turn":7,"asked":[20.0,19.0,8.0,0.25],"delivered":[19.897,19.019,7.973,0.242],"fall":{"left":0},"wear":[[18,[1,2,1]],[17,[1,2,1]],[17,[1,2,1]],[17,[1,2,1]]]}}}}
01MAQ12MTCX6A9VA3CBM873GQT	12	1798216700863	{"played":{"accepted":{"seat":0,"turn":8,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"throw":{"board":20.0,"target":15.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":0,"turn":8,"asked":[20.0,15.0,8.0,0.25],"delivered":[20.079,15.203,8.016,0.275],"fall":{"left":323},"wear":[[17,[1,2,1]],[14,[1,2,1]],[11,[1,2,1]],[9,[1,2,1]]]}}}}
01MAQ12MTCX6A9VA3CBM873GQT	13	1798216700880	{"played":{"accepted":{"seat":0,"turn":9,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"throw":{"board":20.0,"target":15.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":0,"turn":9,"asked":[20.0,15.0,8.0,0.25],"delivered":[20.063,15.184,8.116,0.275],"fall":{"left":67},"wear":[[17,[1,2,1]],[14,[1,2,1]],[11,[1,2,1]],[9,[1,2,1]]]}}}}
01MAQ12MTCX6A9VA3CBM873GQT	14	1798216700896	{"played":{"accepted":{"seat":1,"turn":10,"by":"01MAQ12HDWN3ARKVB8BT4670H6","action":{"throw":{"board":20.0,"target":20.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":1,"turn":10,"asked":[20.0,20.0,8.0,0.25],"delivered":[19.82,20.066,8.07,0.259],"fall":{"left":1},"wear":[[18,[1,2,1]],[18,[1,2,1]],[19,[1,2,1]],[20,[1,2,1]]]}}}}
01MAQ12MTCX6A9VA3CBM873GQT	15	1798216700916	{"played":{"accepted":{"seat":1,"turn":11,"by":"01MAQ12HDWN3ARKVB8BT4670H6","action":{"throw":{"board":20.0,"target":16.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":1,"turn":11,"asked":[20.0,16.0,8.0,0.25],"delivered":[19.926,15.9,8.004,0.272],"fall":{"left":1},"wear":[[17,[1,2,1]],[14,[1,2,1]],[12,[1,2,1]],[11,[1,2,1]]]}}}}
01MAQ12MTCX6A9VA3CBM873GQT	16	1798216700930	{"played":{"accepted":{"seat":0,"turn":12,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"throw":{"board":20.0,"target":19.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":0,"turn":12,"asked":[20.0,19.0,8.0,0.25],"delivered":[20.056,18.676,8.062,0.259],"fall":{"left":16},"wear":[[18,[1,2,1]],[17,[1,2,1]],[17,[1,2,1]],[17,[1,2,1]]]}}}}
01MAQ12MTCX6A9VA3CBM873GQT	17	1798216700947	{"played":{"accepted":{"seat":0,"turn":13,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"throw":{"board":20.0,"target":15.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":0,"turn":13,"asked":[20.0,15.0,8.0,0.25],"delivered":[20.023,15.124,7.969,0.275],"fall":{"left":16},"wear":[[16,[1,2,1]],[14,[1,2,1]],[11,[1,2,1]],[9,[1,2,1]]]}}}}
01MAQ12MTCX6A9VA3CBM873GQT	18	1798216700964	{"played":{"accepted":{"seat":1,"turn":14,"by":"01MAQ12HDWN3ARKVB8BT4670H6","action":{"throw":{"board":20.0,"target":17.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":1,"turn":14,"asked":[20.0,17.0,8.0,0.25],"delivered":[20.126,17.604,8.119,0.248],"fall":{"left":32},"wear":[[17,[1,2,1]],[16,[1,2,1]],[15,[1,2,1]],[14,[1,2,1]]]}}}}
01MAQ12MTCX6A9VA3CBM873GQT	19	1798216700983	{"played":{"accepted":{"seat":1,"turn":15,"by":"01MAQ12HDWN3ARKVB8BT4670H6","action":{"throw":{"board":20.0,"target":20.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":1,"turn":15,"asked":[20.0,20.0,8.0,0.25],"delivered":[20.132,19.498,7.92,0.238],"fall":{"left":32},"wear":[[18,[1,2,1]],[18,[1,2,1]],[18,[1,2,1]],[18,[1,2,1]]]}}}}
01MAQ12MTCX6A9VA3CBM873GQT	20	1798216700997	{"played":{"accepted":{"seat":0,"turn":16,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"throw":{"board":20.0,"target":18.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":0,"turn":16,"asked":[20.0,18.0,8.0,0.25],"delivered":[19.85,18.011,7.888,0.261],"fall":{"left":0},"wear":[[17,[1,2,1]],[16,[1,2,1]],[16,[1,2,1]],[16,[1,2,1]]]}}}}
01MAQ12MTCX6A9VA3CBM873GQT	21	1798216701017	{"played":{"accepted":{"seat":1,"turn":17,"by":"01MAQ12HDWN3ARKVB8BT4670H6","action":{"throw":{"board":20.0,"target":20.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":1,"turn":17,"asked":[20.0,20.0,8.0,0.25],"delivered":[20.016,20.045,8.017,0.225],"fall":{"left":549},"wear":[[18,[1,2,1]],[18,[1,2,1]],[19,[1,2,1]],[19,[1,2,1]]]}}}}
01MAQ12MTCX6A9VA3CBM873GQT	22	1798216701034	{"played":{"accepted":{"seat":1,"turn":18,"by":"01MAQ12HDWN3ARKVB8BT4670H6","action":{"throw":{"board":20.0,"target":15.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":1,"turn":18,"asked":[20.0,15.0,8.0,0.25],"delivered":[19.954,15.266,8.019,0.262],"fall":{"left":1},"wear":[[16,[1,2,1]],[14,[1,2,1]],[12,[1,2,1]],[9,[1,2,1]]]}}}}
01MAQ12MTCX6A9VA3CBM873GQT	23	1798216701054	{"played":{"accepted":{"seat":0,"turn":19,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"throw":{"board":20.0,"target":20.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":0,"turn":19,"asked":[20.0,20.0,8.0,0.25],"delivered":[20.039,19.648,8.031,0.261],"fall":{"left":549},"wear":[[18,[1,2,1]],[18,[1,2,1]],[18,[1,2,1]],[19,[1,2,1]]]}}}}
01MAQ12MTCX6A9VA3CBM873GQT	24	1798216701062	{"played":{"accepted":{"seat":0,"turn":20,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"throw":{"board":20.0,"target":16.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":0,"turn":20,"asked":[20.0,16.0,8.0,0.25],"delivered":[20.04,15.987,8.043,0.262],"fall":{"left":1},"wear":[[17,[1,2,1]],[15,[1,2,1]],[13,[1,2,1]],[11,[1,2,1]]]}}}}
01MAQ12MTCX6A9VA3CBM873GQT	25	1798216701075	{"played":{"accepted":{"seat":1,"turn":21,"by":"01MAQ12HDWN3ARKVB8BT4670H6","action":{"throw":{"board":20.0,"target":17.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":1,"turn":21,"asked":[20.0,17.0,8.0,0.25],"delivered":[20.191,17.564,8.026,0.269],"fall":{"left":104},"wear":[[17,[1,2,1]],[16,[1,2,1]],[15,[1,2,1]],[14,[1,2,1]]]}}}}
01MAQ12MTCX6A9VA3CBM873GQT	26	1798216701096	{"played":{"accepted":{"seat":1,"turn":22,"by":"01MAQ12HDWN3ARKVB8BT4670H6","action":{"throw":{"board":20.0,"target":17.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":1,"turn":22,"asked":[20.0,17.0,8.0,0.25],"delivered":[19.99,16.934,8.04,0.256],"fall":{"left":104},"wear":[[17,[1,2,1]],[16,[1,2,1]],[14,[1,2,1]],[13,[1,2,1]]]}}}}
01MAQ12MTCX6A9VA3CBM873GQT	27	1798216701109	{"played":{"accepted":{"seat":0,"turn":23,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"throw":{"board":20.0,"target":17.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":0,"turn":23,"asked":[20.0,17.0,8.0,0.25],"delivered":[19.905,17.012,7.971,0.26],"fall":{"left":544},"wear":[[17,[1,2,1]],[16,[1,2,1]],[14,[1,2,1]],[14,[1,2,1]]]}}}}
01MAQ12MTCX6A9VA3CBM873GQT	28	1798216701117	{"played":{"accepted":{"seat":0,"turn":24,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"throw":{"board":20.0,"target":16.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":0,"turn":24,"asked":[20.0,16.0,8.0,0.25],"delivered":[19.973,16.263,7.931,0.227],"fall":{"left":512},"wear":[[17,[1,2,1]],[15,[1,2,1]],[13,[1,2,1]],[12,[1,2,1]]]}}}}
01MAQ12MTCX6A9VA3CBM873GQT	29	1798216701128	{"played":{"accepted":{"seat":1,"turn":25,"by":"01MAQ12HDWN3ARKVB8BT4670H6","action":{"throw":{"board":20.0,"target":15.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":1,"turn":25,"asked":[20.0,15.0,8.0,0.25],"delivered":[20.015,14.71,7.883,0.256],"fall":{"left":1},"wear":[[16,[1,2,1]],[13,[1,2,1]],[11,[1,2,1]],[8,[1,2,1]]]}}}}
01MAQ12MTCX6A9VA3CBM873GQT	30	1798216701138	{"played":{"accepted":{"seat":1,"turn":26,"by":"01MAQ12HDWN3ARKVB8BT4670H6","action":{"throw":{"board":20.0,"target":20.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":1,"turn":26,"asked":[20.0,20.0,8.0,0.25],"delivered":[19.908,19.429,7.932,0.22],"fall":{"left":1},"wear":[[18,[1,2,1]],[18,[1,2,1]],[18,[1,2,1]],[19,[1,2,1]]]}}}}
01MAQ12MTCX6A9VA3CBM873GQT	31	1798216701147	{"played":{"accepted":{"seat":0,"turn":27,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"throw":{"board":20.0,"target":19.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":0,"turn":27,"asked":[20.0,19.0,8.0,0.25],"delivered":[19.933,18.653,7.994,0.236],"fall":{"left":512},"wear":[[18,[1,2,1]],[17,[1,2,1]],[17,[1,2,1]],[17,[1,2,1]]]}}}}
01MAQ12MTCX6A9VA3CBM873GQT	32	1798216701155	{"played":{"accepted":{"seat":0,"turn":28,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"throw":{"board":20.0,"target":20.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":0,"turn":28,"asked":[20.0,20.0,8.0,0.25],"delivered":[19.898,20.182,8.046,0.242],"fall":{"left":512},"wear":[[18,[1,2,1]],[19,[1,2,1]],[19,[1,2,1]],[20,[1,2,1]]]}}}}
01MAQ12MTCX6A9VA3CBM873GQT	33	1798216701167	{"played":{"accepted":{"seat":1,"turn":29,"by":"01MAQ12HDWN3ARKVB8BT4670H6","action":{"throw":{"board":20.0,"target":19.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":1,"turn":29,"asked":[20.0,19.0,8.0,0.25],"delivered":[20.069,18.888,7.999,0.264],"fall":{"left":5},"wear":[[18,[1,2,1]],[17,[1,2,1]],[17,[1,2,1]],[18,[1,2,1]]]}}}}
01MAQ12MTCX6A9VA3CBM873GQT	34	1798216701192	{"played":{"accepted":{"seat":1,"turn":30,"by":"01MAQ12HDWN3ARKVB8BT4670H6","action":{"throw":{"board":20.0,"target":20.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":1,"turn":30,"asked":[20.0,20.0,8.0,0.25],"delivered":[20.166,19.954,8.018,0.269],"fall":{"left":5},"wear":[[18,[1,2,1]],[18,[1,2,1]],[19,[1,2,1]],[20,[1,2,1]]]}}}}
01MAQ12MTCX6A9VA3CBM873GQT	35	1798216701207	{"played":{"accepted":{"seat":0,"turn":31,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"throw":{"board":20.0,"target":16.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":0,"turn":31,"asked":[20.0,16.0,8.0,0.25],"delivered":[20.171,15.993,8.049,0.224],"fall":{"left":3},"wear":[[17,[1,2,1]],[15,[1,2,1]],[13,[1,2,1]],[11,[1,2,1]]]}}}}
01MAQ12MTCX6A9VA3CBM873GQT	36	1798216701229	{"played":{"accepted":{"seat":0,"turn":32,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"throw":{"board":20.0,"target":15.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":0,"turn":32,"asked":[20.0,15.0,8.0,0.25],"delivered":[19.863,14.875,7.903,0.262],"fall":{"left":3},"wear":[[16,[1,2,1]],[14,[1,2,1]],[11,[1,2,1]],[9,[1,2,1]]]}}}}
01MAQ12MTCX6A9VA3CBM873GQT	37	1798216701245	{"played":{"accepted":{"seat":1,"turn":33,"by":"01MAQ12HDWN3ARKVB8BT4670H6","action":{"throw":{"board":20.0,"target":15.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":1,"turn":33,"asked":[20.0,15.0,8.0,0.25],"delivered":[20.186,15.317,8.047,0.242],"fall":{"left":75},"wear":[[17,[1,2,1]],[14,[1,2,1]],[12,[1,2,1]],[10,[1,2,1]]]}}}}
01MAQ12MTCX6A9VA3CBM873GQT	38	1798216701262	{"played":{"accepted":{"seat":1,"turn":34,"by":"01MAQ12HDWN3ARKVB8BT4670H6","action":{"throw":{"board":20.0,"target":17.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":1,"turn":34,"asked":[20.0,17.0,8.0,0.25],"delivered":[19.987,17.216,8.069,0.253],"fall":{"left":72},"wear":[[17,[1,2,1]],[16,[1,2,1]],[15,[1,2,1]],[14,[1,2,1]]]}}}}
01MAQ12MTCX6A9VA3CBM873GQT	39	1798216701276	{"played":{"accepted":{"seat":0,"turn":35,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"throw":{"board":20.0,"target":16.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":0,"turn":35,"asked":[20.0,16.0,8.0,0.25],"delivered":[20.042,15.745,8.054,0.238],"fall":{"left":515},"wear":[[17,[1,2,1]],[14,[1,2,1]],[13,[1,2,1]],[11,[1,2,1]]]}}}}
01MAQ12MTCX6A9VA3CBM873GQT	40	1798216701296	{"played":{"accepted":{"seat":0,"turn":36,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"throw":{"board":20.0,"target":17.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":0,"turn":36,"asked":[20.0,17.0,8.0,0.25],"delivered":[19.959,17.386,7.891,0.236],"fall":{"left":512},"wear":[[17,[1,2,1]],[16,[1,2,1]],[15,[1,2,1]],[15,[1,2,1]]]}}}}
01MAQ12MTCX6A9VA3CBM873GQT	41	1798216701309	{"played":{"accepted":{"seat":1,"turn":37,"by":"01MAQ12HDWN3ARKVB8BT4670H6","action":{"throw":{"board":20.0,"target":15.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":1,"turn":37,"asked":[20.0,15.0,8.0,0.25],"delivered":[19.884,15.159,8.018,0.224],"fall":{"left":75},"wear":[[16,[1,2,1]],[14,[1,2,1]],[12,[1,2,1]],[10,[1,2,1]]]}}}}
01MAQ12MTCX6A9VA3CBM873GQT	42	1798216701326	{"played":{"accepted":{"seat":1,"turn":38,"by":"01MAQ12HDWN3ARKVB8BT4670H6","action":{"throw":{"board":20.0,"target":17.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":1,"turn":38,"asked":[20.0,17.0,8.0,0.25],"delivered":[20.025,16.91,8.07,0.278],"fall":{"left":64},"wear":[[17,[1,2,1]],[16,[1,2,1]],[15,[1,2,1]],[14,[1,2,1]]]}}}}
01MAQ12MTCX6A9VA3CBM873GQT	43	1798216701346	{"asked_rematch":{"player":"01MAQ12HDMGFEAYA81EM8T6B14","same_hand":false}}
01MAQ12MTCX6A9VA3CBM873GQT	44	1798216701351	{"asked_rematch":{"player":"01MAQ12HDWN3ARKVB8BT4670H6","same_hand":false}}
01MAQ12ND70YXM5ZAP9HY54NY8	45	1798216701351	{"started":{"room":{"format":1,"settings":{"id":"01MAQ12MSTTFBQY1B64DA89491","code":"PFZR","game":"bowling","private":false,"quick":false,"options":{"mode":"lane"},"turn_seconds":null},"owner":"01MAQ12HDMGFEAYA81EM8T6B14","capacity":2,"seats":[{"player":"01MAQ12HDMGFEAYA81EM8T6B14"},{"player":"01MAQ12HDWN3ARKVB8BT4670H6"}],"keys":[],"matches":2,"previous":{"id":"01MAQ12MTCX6A9VA3CBM873GQT","last":[{"seat":0,"turn":36,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"throw":{"board":20.0,"target":17.0,"speed":8.0,"spin":0.25}}},{"seat":1,"turn":38,"by":"01MAQ12HDWN3ARKVB8BT4670H6","action":{"throw":{"board":20.0,"target":17.0,"speed":8.0,"spin":0.25}}}]},"wins":[0,1],"draws":0,"discipline":{"organiser":null,"removed":[],"muted":["01MAQ12HECVQFZXVNVYW02PP9R"]}},"id":"01MAQ12ND70YXM5ZAP9HY54NY8","first_turn":39,"replayed":false,"setup":{"oil":{"length":11414,"levels":[[58,58,58,58,62,66,70,74,78,82,85,89,93,97,97,97,97,97,97,97,97,97,97,97,97,97,93,89,85,82,78,74,70,66,62,58,58,58,58],[55,55,55,55,59,63,67,70,74,78,82,86,90,94,94,94,94,94,94,94,94,94,94,94,94,94,90,86,82,78,74,70,67,63,59,55,55,55,55],[51,51,51,51,55,59,63,67,71,75,79,83,87,91,91,91,91,91,91,91,91,91,91,91,91,91,87,83,79,75,71,67,63,59,55,51,51,51,51],[48,48,48,48,52,56,60,64,68,72,76,80,84,87,87,87,87,87,87,87,87,87,87,87,87,87,84,80,76,72,68,64,60,56,52,48,48,48,48]]},"handicaps":[0,0]}}}
01MAQ12ND70YXM5ZAP9HY54NY8	46	1798216701364	{"played":{"accepted":{"seat":0,"turn":39,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"throw":{"board":20.0,"target":20.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":0,"turn":39,"asked":[20.0,20.0,8.0,0.25],"delivered":[19.954,19.923,8.048,0.252],"fall":{"left":37},"wear":[[18,[1,2,1]],[18,[1,2,1]],[18,[1,2,1]],[19,[1,2,1]]]}}}}
01MAQ12ND70YXM5ZAP9HY54NY8	47	1798216701381	{"played":{"accepted":{"seat":0,"turn":40,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"throw":{"board":20.0,"target":15.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":0,"turn":40,"asked":[20.0,15.0,8.0,0.25],"delivered":[20.086,15.189,8.041,0.245],"fall":{"left":1},"wear":[[17,[1,2,1]],[14,[1,2,1]],[11,[1,2,1]],[8,[1,2,1]]]}}}}
01MAQ12NEJ1VBZJVV3YQTWJ7EM	1	1798216701394	{"opened":{"format":1,"settings":{"id":"01MAQ12NEJ1VBZJVV3YQTWJ7EM","code":"MSKG","game":"bowling","private":false,"quick":false,"options":{"mode":"scorekeeper"},"turn_seconds":null},"owner":"01MAQ12HDMGFEAYA81EM8T6B14","capacity":2,"seats":[{"player":"01MAQ12HDMGFEAYA81EM8T6B14"}],"keys":[],"matches":0,"previous":null,"wins":[],"draws":0}}
01MAQ12NEJ1VBZJVV3YQTWJ7EM	2	1798216701408	{"seated":{"occupant":{"player":"01MAQ12HDWN3ARKVB8BT4670H6"},"key":null}}
01MAQ12NF0MCGDQNZ13X565JNA	3	1798216701408	{"started":{"room":{"format":1,"settings":{"id":"01MAQ12NEJ1VBZJVV3YQTWJ7EM","code":"MSKG","game":"bowling","private":false,"quick":false,"options":{"mode":"scorekeeper"},"turn_seconds":null},"owner":"01MAQ12HDMGFEAYA81EM8T6B14","capacity":2,"seats":[{"player":"01MAQ12HDMGFEAYA81EM8T6B14"},{"player":"01MAQ12HDWN3ARKVB8BT4670H6"}],"keys":[],"matches":1,"previous":null,"wins":[0,0],"draws":0},"id":"01MAQ12NF0MCGDQNZ13X565JNA","first_turn":1,"replayed":false,"setup":{"oil":null,"handicaps":[0,0]}}}
01MAQ12NF0MCGDQNZ13X565JNA	4	1798216701413	{"muted":{"player":"01MAQ12HECVQFZXVNVYW02PP9R","muted":true}}
01MAQ12NF0MCGDQNZ13X565JNA	5	1798216701417	{"seated":{"occupant":{"guest":{"id":"01MAQ12NF943844VDABN3XWRQ2","host":"01MAQ12HDMGFEAYA81EM8T6B14"}},"key":["01MAQ12HDMGFEAYA81EM8T6B14","g"]}}
01MAQ12NF0MCGDQNZ13X565JNA	6	1798216701417	"admitted"
01MAQ12NF0MCGDQNZ13X565JNA	7	1798216701424	{"widened":{"key":null}}
01MAQ12NF0MCGDQNZ13X565JNA	8	1798216701437	{"amended":{"seat":2,"by":"01MAQ12HDMGFEAYA81EM8T6B14","key":null,"event":{"corrected":{"seat":2,"frame":1,"falls":[{"split":8},{"count":2}]}}}}
01MAQ12NF0MCGDQNZ13X565JNA	9	1798216701446	{"amended":{"seat":2,"by":"01MAQ12HDMGFEAYA81EM8T6B14","key":null,"event":{"handicapped":{"seat":2,"pins":20}}}}
01MAQ12NF0MCGDQNZ13X565JNA	10	1798216701461	{"played":{"accepted":{"seat":0,"turn":1,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"pins":0}},"event":{"entered":{"seat":0,"turn":1,"fall":{"count":0}}}}}
01MAQ12NF0MCGDQNZ13X565JNA	11	1798216701470	{"played":{"accepted":{"seat":0,"turn":6,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"pins":2}},"event":{"entered":{"seat":0,"turn":6,"fall":{"count":2}}}}}
01MAQ12NF0MCGDQNZ13X565JNA	12	1798216701483	{"played":{"accepted":{"seat":0,"turn":7,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"pins":5}},"event":{"entered":{"seat":0,"turn":7,"fall":{"count":5}}}}}
01MAQ12NF0MCGDQNZ13X565JNA	13	1798216701491	{"played":{"accepted":{"seat":0,"turn":8,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"pins":1}},"event":{"entered":{"seat":0,"turn":8,"fall":{"count":1}}}}}
01MAQ12NF0MCGDQNZ13X565JNA	14	1798216701507	{"played":{"accepted":{"seat":0,"turn":9,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"pins":0}},"event":{"entered":{"seat":0,"turn":9,"fall":{"count":0}}}}}
01MAQ12NF0MCGDQNZ13X565JNA	15	1798216701516	{"played":{"accepted":{"seat":0,"turn":10,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"pins":1}},"event":{"entered":{"seat":0,"turn":10,"fall":{"count":1}}}}}
01MAQ12NF0MCGDQNZ13X565JNA	16	1798216701525	{"played":{"accepted":{"seat":0,"turn":11,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"pins":10}},"event":{"entered":{"seat":0,"turn":11,"fall":{"count":10}}}}}
01MAQ12NF0MCGDQNZ13X565JNA	17	1798216701535	{"played":{"accepted":{"seat":0,"turn":12,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"pins":7}},"event":{"entered":{"seat":0,"turn":12,"fall":{"count":7}}}}}
01MAQ12P9GN7S2XX67QT68FE94	10	1798216702320	{"played":{"accepted":{"seat":1,"turn":2,"by":"01MAQ12HDWN3ARKVB8BT4670H6","action":{"done":true}},"event":{"ended":{"seat":1,"timed_out":false}}}}
01MAQ12NF0MCGDQNZ13X565JNA	18	1798216701545	{"played":{"accepted":{"seat":0,"turn":13,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"pins":0}},"event":{"entered":{"seat":0,"turn":13,"fall":{"count":0}}}}}
01MAQ12NF0MCGDQNZ13X565JNA	19	1798216701553	{"played":{"accepted":{"seat":0,"turn":14,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"pins":6}},"event":{"entered":{"seat":0,"turn":14,"fall":{"count":6}}}}}
01MAQ12NF0MCGDQNZ13X565JNA	20	1798216701566	{"played":{"accepted":{"seat":0,"turn":15,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"pins":3}},"event":{"entered":{"seat":0,"turn":15,"fall":{"count":3}}}}}
01MAQ12NF0MCGDQNZ13X565JNA	21	1798216701581	{"played":{"accepted":{"seat":0,"turn":16,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"pins":7}},"event":{"entered":{"seat":0,"turn":16,"fall":{"count":7}}}}}
01MAQ12NF0MCGDQNZ13X565JNA	22	1798216701604	{"played":{"accepted":{"seat":0,"turn":17,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"pins":0}},"event":{"entered":{"seat":0,"turn":17,"fall":{"count":0}}}}}
01MAQ12NF0MCGDQNZ13X565JNA	23	1798216701617	{"played":{"accepted":{"seat":0,"turn":18,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"pins":10}},"event":{"entered":{"seat":0,"turn":18,"fall":{"count":10}}}}}
01MAQ12NF0MCGDQNZ13X565JNA	24	1798216701628	{"played":{"accepted":{"seat":0,"turn":19,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"pins":1}},"event":{"entered":{"seat":0,"turn":19,"fall":{"count":1}}}}}
01MAQ12NF0MCGDQNZ13X565JNA	25	1798216701633	{"played":{"accepted":{"seat":0,"turn":20,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"pins":6}},"event":{"entered":{"seat":0,"turn":20,"fall":{"count":6}}}}}
01MAQ12NF0MCGDQNZ13X565JNA	26	1798216701646	{"played":{"accepted":{"seat":0,"turn":21,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"pins":8}},"event":{"entered":{"seat":0,"turn":21,"fall":{"count":8}}}}}
01MAQ12NF0MCGDQNZ13X565JNA	27	1798216701665	{"played":{"accepted":{"seat":0,"turn":22,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"pins":1}},"event":{"entered":{"seat":0,"turn":22,"fall":{"count":1}}}}}
01MAQ12NF0MCGDQNZ13X565JNA	28	1798216701679	{"played":{"accepted":{"seat":1,"turn":2,"by":"01MAQ12HDWN3ARKVB8BT4670H6","action":{"pins":9}},"event":{"entered":{"seat":1,"turn":2,"fall":{"count":9}}}}}
01MAQ12NF0MCGDQNZ13X565JNA	29	1798216701693	{"played":{"accepted":{"seat":1,"turn":23,"by":"01MAQ12HDWN3ARKVB8BT4670H6","action":{"pins":0}},"event":{"entered":{"seat":1,"turn":23,"fall":{"count":0}}}}}
01MAQ12NF0MCGDQNZ13X565JNA	30	1798216701701	{"played":{"accepted":{"seat":1,"turn":24,"by":"01MAQ12HDWN3ARKVB8BT4670H6","action":{"pins":5}},"event":{"entered":{"seat":1,"turn":24,"fall":{"count":5}}}}}
01MAQ12NF0MCGDQNZ13X565JNA	31	1798216701712	{"played":{"accepted":{"seat":1,"turn":25,"by":"01MAQ12HDWN3ARKVB8BT4670H6","action":{"pins":5}},"event":{"entered":{"seat":1,"turn":25,"fall":{"count":5}}}}}
01MAQ12NF0MCGDQNZ13X565JNA	32	1798216701727	{"played":{"accepted":{"seat":1,"turn":26,"by":"01MAQ12HDWN3ARKVB8BT4670H6","action":{"pins":3}},"event":{"entered":{"seat":1,"turn":26,"fall":{"count":3}}}}}
01MAQ12NF0MCGDQNZ13X565JNA	33	1798216701745	{"played":{"accepted":{"seat":1,"turn":27,"by":"01MAQ12HDWN3ARKVB8BT4670H6","action":{"pins":5}},"event":{"entered":{"seat":1,"turn":27,"fall":{"count":5}}}}}
01MAQ12NF0MCGDQNZ13X565JNA	34	1798216701761	{"played":{"accepted":{"seat":1,"turn":28,"by":"01MAQ12HDWN3ARKVB8BT4670H6","action":{"pins":3}},"event":{"entered":{"seat":1,"turn":28,"fall":{"count":3}}}}}
01MAQ12NF0MCGDQNZ13X565JNA	35	1798216701772	{"played":{"accepted":{"seat":1,"turn":29,"by":"01MAQ12HDWN3ARKVB8BT4670H6","action":{"pins":1}},"event":{"entered":{"seat":1,"turn":29,"fall":{"count":1}}}}}
01MAQ12NF0MCGDQNZ13X565JNA	36	1798216701785	{"played":{"accepted":{"seat":1,"turn":30,"by":"01MAQ12HDWN3ARKVB8BT4670H6","action":{"pins":6}},"event":{"entered":{"seat":1,"turn":30,"fall":{"count":6}}}}}
01MAQ12NF0MCGDQNZ13X565JNA	37	1798216701796	{"played":{"accepted":{"seat":1,"turn":31,"by":"01MAQ12HDWN3ARKVB8BT4670H6","action":{"pins":4}},"event":{"entered":{"seat":1,"turn":31,"fall":{"count":4}}}}}
01MAQ12NF0MCGDQNZ13X565JNA	38	1798216701816	{"played":{"accepted":{"seat":1,"turn":32,"by":"01MAQ12HDWN3ARKVB8BT4670H6","action":{"pins":3}},"event":{"entered":{"seat":1,"turn":32,"fall":{"count":3}}}}}
01MAQ12NF0MCGDQNZ13X565JNA	39	1798216701829	{"played":{"accepted":{"seat":1,"turn":33,"by":"01MAQ12HDWN3ARKVB8BT4670H6","action":{"pins":7}},"event":{"entered":{"seat":1,"turn":33,"fall":{"count":7}}}}}
01MAQ12NF0MCGDQNZ13X565JNA	40	1798216701841	{"played":{"accepted":{"seat":1,"turn":34,"by":"01MAQ12HDWN3ARKVB8BT4670H6","action":{"pins":10}},"event":{"entered":{"seat":1,"turn":34,"fall":{"count":10}}}}}
01MAQ12NF0MCGDQNZ13X565JNA	41	1798216701848	{"played":{"accepted":{"seat":1,"turn":35,"by":"01MAQ12HDWN3ARKVB8BT4670H6","action":{"pins":9}},"event":{"entered":{"seat":1,"turn":35,"fall":{"count":9}}}}}
01MAQ12NF0MCGDQNZ13X565JNA	42	1798216701866	{"played":{"accepted":{"seat":1,"turn":36,"by":"01MAQ12HDWN3ARKVB8BT4670H6","action":{"pins":1}},"event":{"entered":{"seat":1,"turn":36,"fall":{"count":1}}}}}
01MAQ12NF0MCGDQNZ13X565JNA	43	1798216701877	{"played":{"accepted":{"seat":1,"turn":37,"by":"01MAQ12HDWN3ARKVB8BT4670H6","action":{"pins":5}},"event":{"entered":{"seat":1,"turn":37,"fall":{"count":5}}}}}
01MAQ12NF0MCGDQNZ13X565JNA	44	1798216701893	{"played":{"accepted":{"seat":1,"turn":38,"by":"01MAQ12HDWN3ARKVB8BT4670H6","action":{"pins":3}},"event":{"entered":{"seat":1,"turn":38,"fall":{"count":3}}}}}
01MAQ12NF0MCGDQNZ13X565JNA	45	1798216701901	{"played":{"accepted":{"seat":1,"turn":39,"by":"01MAQ12HDWN3ARKVB8BT4670H6","action":{"pins":6}},"event":{"entered":{"seat":1,"turn":39,"fall":{"count":6}}}}}
01MAQ12NF0MCGDQNZ13X565JNA	46	1798216701917	{"played":{"accepted":{"seat":1,"turn":40,"by":"01MAQ12HDWN3ARKVB8BT4670H6","action":{"pins":3}},"event":{"entered":{"seat":1,"turn":40,"fall":{"count":3}}}}}
01MAQ12NF0MCGDQNZ13X565JNA	47	1798216701935	{"played":{"accepted":{"seat":2,"turn":5,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"pins":5}},"event":{"entered":{"seat":2,"turn":5,"fall":{"count":5}}}}}
01MAQ12NF0MCGDQNZ13X565JNA	48	1798216701946	{"played":{"accepted":{"seat":2,"turn":41,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"pins":3}},"event":{"entered":{"seat":2,"turn":41,"fall":{"count":3}}}}}
01MAQ12NF0MCGDQNZ13X565JNA	49	1798216701961	{"played":{"accepted":{"seat":2,"turn":42,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"pins":6}},"event":{"entered":{"seat":2,"turn":42,"fall":{"count":6}}}}}
01MAQ12NF0MCGDQNZ13X565JNA	50	1798216701968	{"played":{"accepted":{"seat":2,"turn":43,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"pins":0}},"event":{"entered":{"seat":2,"turn":43,"fall":{"count":0}}}}}
01MAQ12NF0MCGDQNZ13X565JNA	51	1798216701984	{"played":{"accepted":{"seat":2,"turn":44,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"pins":2}},"event":{"entered":{"seat":2,"turn":44,"fall":{"count":2}}}}}
01MAQ12NF0MCGDQNZ13X565JNA	52	1798216701996	{"played":{"accepted":{"seat":2,"turn":45,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"pins":3}},"event":{"entered":{"seat":2,"turn":45,"fall":{"count":3}}}}}
01MAQ12NF0MCGDQNZ13X565JNA	53	1798216702010	{"played":{"accepted":{"seat":2,"turn":46,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"pins":4}},"event":{"entered":{"seat":2,"turn":46,"fall":{"count":4}}}}}
01MAQ12NF0MCGDQNZ13X565JNA	54	1798216702022	{"played":{"accepted":{"seat":2,"turn":47,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"pins":2}},"event":{"entered":{"seat":2,"turn":47,"fall":{"count":2}}}}}
01MAQ12NF0MCGDQNZ13X565JNA	55	1798216702039	{"played":{"accepted":{"seat":2,"turn":48,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"pins":2}},"event":{"entered":{"seat":2,"turn":48,"fall":{"count":2}}}}}
01MAQ12NF0MCGDQNZ13X565JNA	56	1798216702058	{"played":{"accepted":{"seat":2,"turn":49,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"pins":5}},"event":{"entered":{"seat":2,"turn":49,"fall":{"count":5}}}}}
01MAQ12NF0MCGDQNZ13X565JNA	57	1798216702072	{"played":{"accepted":{"seat":2,"turn":50,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"pins":3}},"event":{"entered":{"seat":2,"turn":50,"fall":{"count":3}}}}}
01MAQ12NF0MCGDQNZ13X565JNA	58	1798216702089	{"played":{"accepted":{"seat":2,"turn":51,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"pins":7}},"event":{"entered":{"seat":2,"turn":51,"fall":{"count":7}}}}}
01MAQ12NF0MCGDQNZ13X565JNA	59	1798216702102	{"played":{"accepted":{"seat":2,"turn":52,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"pins":7}},"event":{"entered":{"seat":2,"turn":52,"fall":{"count":7}}}}}
01MAQ12NF0MCGDQNZ13X565JNA	60	1798216702122	{"played":{"accepted":{"seat":2,"turn":53,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"pins":0}},"event":{"entered":{"seat":2,"turn":53,"fall":{"count":0}}}}}
01MAQ12NF0MCGDQNZ13X565JNA	61	1798216702134	{"played":{"accepted":{"seat":2,"turn":54,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"pins":6}},"event":{"entered":{"seat":2,"turn":54,"fall":{"count":6}}}}}
01MAQ12NF0MCGDQNZ13X565JNA	62	1798216702149	{"played":{"accepted":{"seat":2,"turn":55,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"pins":1}},"event":{"entered":{"seat":2,"turn":55,"fall":{"count":1}}}}}
01MAQ12NF0MCGDQNZ13X565JNA	63	1798216702165	{"played":{"accepted":{"seat":2,"turn":56,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"pins":2}},"event":{"entered":{"seat":2,"turn":56,"fall":{"count":2}}}}}
01MAQ12NF0MCGDQNZ13X565JNA	64	1798216702175	{"played":{"accepted":{"seat":2,"turn":57,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"pins":8}},"event":{"entered":{"seat":2,"turn":57,"fall":{"count":8}}}}}
01MAQ12NF0MCGDQNZ13X565JNA	65	1798216702195	{"played":{"accepted":{"seat":2,"turn":58,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"pins":5}},"event":{"entered":{"seat":2,"turn":58,"fall":{"count":5}}}}}
01MAQ12NF0MCGDQNZ13X565JNA	66	1798216702206	{"asked_rematch":{"player":"01MAQ12HDMGFEAYA81EM8T6B14","same_hand":false}}
01MAQ12NF0MCGDQNZ13X565JNA	67	1798216702211	{"asked_rematch":{"player":"01MAQ12HDWN3ARKVB8BT4670H6","same_hand":false}}
01MAQ12P831WJQGDFQSRBXYW6W	68	1798216702211	{"started":{"room":{"format":1,"settings":{"id":"01MAQ12NEJ1VBZJVV3YQTWJ7EM","code":"MSKG","game":"bowling","private":false,"quick":false,"options":{"mode":"scorekeeper"},"turn_seconds":null},"owner":"01MAQ12HDMGFEAYA81EM8T6B14","capacity":4,"seats":[{"player":"01MAQ12HDMGFEAYA81EM8T6B14"},{"player":"01MAQ12HDWN3ARKVB8BT4670H6"},{"guest":{"id":"01MAQ12NF943844VDABN3XWRQ2","host":"01MAQ12HDMGFEAYA81EM8T6B14"}}],"keys":[["01MAQ12HDMGFEAYA81EM8T6B14","g"]],"matches":2,"previous":{"id":"01MAQ12NF0MCGDQNZ13X565JNA","last":[{"seat":0,"turn":22,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"pins":1}},{"seat":1,"turn":40,"by":"01MAQ12HDWN3ARKVB8BT4670H6","action":{"pins":3}},{"seat":2,"turn":58,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"pins":5}}]},"wins":[0,1,0],"draws":0,"discipline":{"organiser":null,"removed":[],"muted":["01MAQ12HECVQFZXVNVYW02PP9R"]}},"id":"01MAQ12P831WJQGDFQSRBXYW6W","first_turn":59,"replayed":false,"setup":{"oil":null,"handicaps":[0,0,20]}}}
01MAQ12P831WJQGDFQSRBXYW6W	69	1798216702225	{"played":{"accepted":{"seat":0,"turn":59,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"pins":10}},"event":{"entered":{"seat":0,"turn":59,"fall":{"count":10}}}}}
01MAQ12P831WJQGDFQSRBXYW6W	70	1798216702232	{"played":{"accepted":{"seat":0,"turn":62,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"pins":2}},"event":{"entered":{"seat":0,"turn":62,"fall":{"count":2}}}}}
01MAQ12P94EFT3WCWWWNJ64EFR	1	1798216702244	{"opened":{"format":1,"settings":{"id":"01MAQ12P94EFT3WCWWWNJ64EFR","code":"BKGK","game":"words","private":false,"quick":false,"options":{"rounds":2},"turn_seconds":null},"owner":"01MAQ12HDMGFEAYA81EM8T6B14","capacity":2,"seats":[{"player":"01MAQ12HDMGFEAYA81EM8T6B14"}],"keys":[],"matches":0,"previous":null,"wins":[],"draws":0}}
01MAQ12P94EFT3WCWWWNJ64EFR	2	1798216702256	{"seated":{"occupant":{"player":"01MAQ12HDWN3ARKVB8BT4670H6"},"key":null}}
01MAQ12P9GN7S2XX67QT68FE94	3	1798216702256	{"started":{"room":{"format":1,"settings":{"id":"01MAQ12P94EFT3WCWWWNJ64EFR","code":"BKGK","game":"words","private":false,"quick":false,"options":{"rounds":2},"turn_seconds":null},"owner":"01MAQ12HDMGFEAYA81EM8T6B14","capacity":2,"seats":[{"player":"01MAQ12HDMGFEAYA81EM8T6B14"},{"player":"01MAQ12HDWN3ARKVB8BT4670H6"}],"keys":[],"matches":1,"previous":null,"wins":[0,0],"draws":0},"id":"01MAQ12P9GN7S2XX67QT68FE94","first_turn":1,"replayed":false,"setup":{"rounds":2,"hand_size":7,"again":[]}}}
01MAQ12P9GN7S2XX67QT68FE94	4	1798216702256	{"advanced":{"dealt":{"hand":"erhreaf","best":[{"word":"he","score":10},{"word":"ef","score":10},{"word":"ar","score":4}]}}}
01MAQ12P9GN7S2XX67QT68FE94	5	1798216702267	{"muted":{"player":"01MAQ12HECVQFZXVNVYW02PP9R","muted":true}}
01MAQ12P9GN7S2XX67QT68FE94	6	1798216702277	{"played":{"accepted":{"seat":0,"turn":1,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"word":"er"}},"event":{"spelled":{"seat":0,"word":{"word":"er","score":4}}}}}
01MAQ12P9GN7S2XX67QT68FE94	7	1798216702285	{"played":{"accepted":{"seat":0,"turn":3,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"word":"hr"}},"event":{"spelled":{"seat":0,"word":{"word":"hr","score":10}}}}}
01MAQ12P9GN7S2XX67QT68FE94	8	1798216702292	{"played":{"accepted":{"seat":0,"turn":4,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"word":"ea"}},"event":{"spelled":{"seat":0,"word":{"word":"ea","score":4}}}}}
01MAQ12P9GN7S2XX67QT68FE94	9	1798216702312	{"played":{"accepted":{"seat":0,"turn":5,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"done":true}},"event":{"ended":{"seat":0,"timed_out":false}}}}
01MAQ12P9GN7S2XX67QT68FE94	11	1798216702320	{"advanced":{"dealt":{"hand":"rbaietc","best":[{"word":"bi","score":8},{"word":"ce","score":8},{"word":"ar","score":4}]}}}
01MAQ12P9GN7S2XX67QT68FE94	12	1798216702329	{"played":{"accepted":{"seat":0,"turn":6,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"done":true}},"event":{"ended":{"seat":0,"timed_out":false}}}}
01MAQ12P9GN7S2XX67QT68FE94	13	1798216702333	{"played":{"accepted":{"seat":1,"turn":7,"by":"01MAQ12HDWN3ARKVB8BT4670H6","action":{"word":"rb"}},"event":{"spelled":{"seat":1,"word":{"word":"rb","score":8}}}}}
01MAQ12P9GN7S2XX67QT68FE94	14	1798216702346	{"played":{"accepted":{"seat":1,"turn":8,"by":"01MAQ12HDWN3ARKVB8BT4670H6","action":{"done":true}},"event":{"ended":{"seat":1,"timed_out":false}}}}
01MAQ12P9GN7S2XX67QT68FE94	15	1798216702357	{"asked_rematch":{"player":"01MAQ12HDMGFEAYA81EM8T6B14","same_hand":false}}
01MAQ12P9GN7S2XX67QT68FE94	16	1798216702360	{"asked_rematch":{"player":"01MAQ12HDWN3ARKVB8BT4670H6","same_hand":false}}
01MAQ12PCRSNXXY09WFFBTV6NX	17	1798216702360	{"started":{"room":{"format":1,"settings":{"id":"01MAQ12P94EFT3WCWWWNJ64EFR","code":"BKGK","game":"words","private":false,"quick":false,"options":{"rounds":2},"turn_seconds":null},"owner":"01MAQ12HDMGFEAYA81EM8T6B14","capacity":2,"seats":[{"player":"01MAQ12HDMGFEAYA81EM8T6B14"},{"player":"01MAQ12HDWN3ARKVB8BT4670H6"}],"keys":[],"matches":2,"previous":{"id":"01MAQ12P9GN7S2XX67QT68FE94","last":[{"seat":0,"turn":6,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"done":true}},{"seat":1,"turn":8,"by":"01MAQ12HDWN3ARKVB8BT4670H6","action":{"done":true}}]},"wins":[1,0],"draws":0,"discipline":{"organiser":null,"removed":[],"muted":["01MAQ12HECVQFZXVNVYW02PP9R"]}},"id":"01MAQ12PCRSNXXY09WFFBTV6NX","first_turn":9,"replayed":false,"setup":{"rounds":2,"hand_size":7,"again":[]}}}
01MAQ12PCRSNXXY09WFFBTV6NX	18	1798216702360	{"advanced":{"dealt":{"hand":"ddejlaa","best":[{"word":"aj","score":18},{"word":"dd","score":8},{"word":"ae","score":4}]}}}
01MAQ12PCRSNXXY09WFFBTV6NX	19	1798216702364	{"played":{"accepted":{"seat":0,"turn":9,"by":"01MAQ12HDMGFEAYA81EM8T6B14","action":{"done":true}},"event":{"ended":{"seat":0,"timed_out":false}}}}
01MAQ12PCRSNXXY09WFFBTV6NX	20	1798216702374	{"played":{"accepted":{"seat":1,"turn":10,"by":"01MAQ12HDWN3ARKVB8BT4670H6","action":{"done":true}},"event":{"ended":{"seat":1,"timed_out":false}}}}
01MAQ12PCRSNXXY09WFFBTV6NX	21	1798216702374	{"advanced":{"dealt":{"hand":"bruvoum","best":[{"word":"bv","score":14},{"word":"mu","score":8},{"word":"or","score":4}]}}}
01MAQ12PD9WE012CN7BXH2BX09	1	1798216702377	{"opened":{"format":1,"settings":{"id":"01MAQ12PD9WE012CN7BXH2BX09","code":"FJBZ","game":"words","private":false,"quick":false,"options":{},"turn_seconds":null},"owner":"01MAQ12HECVQFZXVNVYW02PP9R","capacity":5,"seats":[{"player":"01MAQ12HECVQFZXVNVYW02PP9R"}],"keys":[],"matches":0,"previous":null,"wins":[],"draws":0}}
\.
COPY turnhall.fences (room, node, epoch, seq) FROM stdin;
01MAQ12HESZJBEWDKMG6PS6R0E	\N	0	12
01MAQ12MNZ1WYCVEQDAZAVVFZT	\N	0	15
01MAQ12MSTTFBQY1B64DA89491	\N	0	47
01MAQ12NEJ1VBZJVV3YQTWJ7EM	\N	0	70
01MAQ12P94EFT3WCWWWNJ64EFR	\N	0	21
01MAQ12PD9WE012CN7BXH2BX09	\N	0	1
\.
COPY turnhall.matches (number, id, room, game, private, ended_at, result) FROM stdin;
1	01MAQ12HF78HGHXPB8ZEPNHNYS	01MAQ12HESZJBEWDKMG6PS6R0E	bowling	t	1798216700564	{"game":"bowling","private":true,"at":1798216700564,"seats":[{"player":"01MAQ12HDMGFEAYA81EM8T6B14"},{"bot":{"skill":"easy","number":1,"stands_in_for":null}},{"player":"01MAQ12HECVQFZXVNVYW02PP9R"}],"feats":[{"points":0},{"points":9},{"points":0}],"rated":false,"sets_records":false,"ending":{"places":[2,1,3],"cause":"timeout"}}
2	01MAQ12MPCHKV5F3G4ED5CDV27	01MAQ12MNZ1WYCVEQDAZAVVFZT	tic-tac-toe	f	1798216700686	{"game":"tic-tac-toe","private":false,"at":1798216700686,"seats":[{"player":"01MAQ12HDMGFEAYA81EM8T6B14"},{"player":"01MAQ12HDWN3ARKVB8BT4670H6"}],"feats":[{},{}],"rated":true,"sets_records":true,"ending":{"places":[2,1],"cause":"played"}}
3	01MAQ12MTCX6A9VA3CBM873GQT	01MAQ12MSTTFBQY1B64DA89491	bowling	f	1798216701326	{"game":"bowling","private":false,"at":1798216701326,"seats":[{"player":"01MAQ12HDMGFEAYA81EM8T6B14"},{"player":"01MAQ12HDWN3ARKVB8BT4670H6"}],"feats":[{"points":97,"game":97},{"points":107,"game":107}],"rated":true,"sets_records":true,"ending":{"places":[2,1],"cause":"played"}}
4	01MAQ12NF0MCGDQNZ13X565JNA	01MAQ12NEJ1VBZJVV3YQTWJ7EM	bowling	f	1798216702195	{"game":"bowling","mode":"scorekeeper","private":false,"at":1798216702195,"seats":[{"player":"01MAQ12HDMGFEAYA81EM8T6B14"},{"player":"01MAQ12HDWN3ARKVB8BT4670H6"},{"guest":{"id":"01MAQ12NF943844VDABN3XWRQ2","host":"01MAQ12HDMGFEAYA81EM8T6B14"}}],"feats":[{"points":82,"game":82},{"points":119,"game":119},{"points":113,"game":93}],"rated":false,"sets_records":true,"ending":{"places":[3,1,2],"cause":"played"}}
5	01MAQ12P9GN7S2XX67QT68FE94	01MAQ12P94EFT3WCWWWNJ64EFR	words	f	1798216702346	{"game":"words","private":false,"at":1798216702346,"seats":[{"player":"01MAQ12HDMGFEAYA81EM8T6B14"},{"player":"01MAQ12HDWN3ARKVB8BT4670H6"}],"feats":[{"points":18,"best":[10,"hr"]},{"points":8,"best":[8,"rb"]}],"rated":true,"sets_records":true,"ending":{"places":[1,2],"cause":"played"}}
\.
COPY turnhall.migrations (number) FROM stdin;
1
\.
COPY turnhall.nodes (id, lease_until, contact) FROM stdin;
\.
COPY turnhall.players (id, name, folded, host, banned, name_fixed) FROM stdin;
01MAQ12HDMGFEAYA81EM8T6B14	Ada	ada	\N	f	f
01MAQ12HDWN3ARKVB8BT4670H6	Bob 李	bob 李	\N	f	f
01MAQ12HECVQFZXVNVYW02PP9R	Cy	cy	\N	f	f
01MAQ12HEN3WPMQVF802SX6DYA	Dee	dee	\N	t	f
01MAQ12NF943844VDABN3XWRQ2	Gran	gran	01MAQ12HDMGFEAYA81EM8T6B14	f	f
\.
COPY turnhall.rooms (id, code, game, quick, creator, key, expires_at, chapter, phase, free, unattended, listed, seats, members) FROM stdin;
01MAQ12HESZJBEWDKMG6PS6R0E	JQKZQFXCXXHQZD	bowling	f	01MAQ12HDMGFEAYA81EM8T6B14	\N	1798303140000	01MAQ12HF78HGHXPB8ZEPNHNYS	finished	2	f	f	[{"player":"01MAQ12HDMGFEAYA81EM8T6B14"}]	{01MAQ12HDMGFEAYA81EM8T6B14}
01MAQ12MNZ1WYCVEQDAZAVVFZT	ZKHT	tic-tac-toe	f	01MAQ12HDMGFEAYA81EM8T6B14	\N	1798821540000	01MAQ12MS6421CC2D2FHMK7JAF	playing	0	f	t	[{"player":"01MAQ12HDMGFEAYA81EM8T6B14"},{"player":"01MAQ12HDWN3ARKVB8BT4670H6"}]	{01MAQ12HDMGFEAYA81EM8T6B14,01MAQ12HDWN3ARKVB8BT4670H6}
01MAQ12MSTTFBQY1B64DA89491	PFZR	bowling	f	01MAQ12HDMGFEAYA81EM8T6B14	\N	1798821540000	01MAQ12ND70YXM5ZAP9HY54NY8	playing	0	f	t	[{"player":"01MAQ12HDMGFEAYA81EM8T6B14"},{"player":"01MAQ12HDWN3ARKVB8BT4670H6"}]	{01MAQ12HDMGFEAYA81EM8T6B14,01MAQ12HDWN3ARKVB8BT4670H6}
01MAQ12NEJ1VBZJVV3YQTWJ7EM	MSKG	bowling	f	01MAQ12HDMGFEAYA81EM8T6B14	\N	1798821540000	01MAQ12P831WJQGDFQSRBXYW6W	playing	1	f	t	[{"player":"01MAQ12HDMGFEAYA81EM8T6B14"},{"player":"01MAQ12HDWN3ARKVB8BT4670H6"},{"guest":{"id":"01MAQ12NF943844VDABN3XWRQ2","host":"01MAQ12HDMGFEAYA81EM8T6B14"}}]	{01MAQ12HDMGFEAYA81EM8T6B14,01MAQ12HDWN3ARKVB8BT4670H6}
01MAQ12P94EFT3WCWWWNJ64EFR	BKGK	words	f	01MAQ12HDMGFEAYA81EM8T6B14	\N	1798821540000	01MAQ12PCRSNXXY09WFFBTV6NX	playing	0	f	t	[{"player":"01MAQ12HDMGFEAYA81EM8T6B14"},{"player":"01MAQ12HDWN3ARKVB8BT4670H6"}]	{01MAQ12HDMGFEAYA81EM8T6B14,01MAQ12HDWN3ARKVB8BT4670H6}
01MAQ12PD9WE012CN7BXH2BX09	FJBZ	words	f	01MAQ12HECVQFZXVNVYW02PP9R	\\x6b657074	1798218540000	01MAQ12PD9WE012CN7BXH2BX09	waiting	4	f	t	[{"player":"01MAQ12HECVQFZXVNVYW02PP9R"}]	{01MAQ12HECVQFZXVNVYW02PP9R}
\.
COPY turnhall.server (id, name, host_token) FROM stdin;
01MAQ12HCV0ASAY2ZF77S24J7E	Hall	4d9f47726de1c8723c593db89e5abe73858d8d01005a1c745bfce26927201750
\.
COPY turnhall.tokens (hash, player) FROM stdin;
\\x06c4cefe9f0dae7ce60d0ce58e38c0f79c192e1cb95521ba8d45cc30f8078832	01MAQ12HECVQFZXVNVYW02PP9R
\\x3f55a3f93649c555c534ea3a286e19282e1006c8c6954361ae6800784215471e	01MAQ12HEN3WPMQVF802SX6DYA
\\x4dfb6a9bc32c86d6631799323dbc8121acf45670c6eabde1d5465fc66f15716a	01MAQ12HDMGFEAYA81EM8T6B14
\\x9b3d67c8c44cf9dcdf5f434a9aca3447300e64dd8627cbff7088039ae1ffde00	01MAQ12HDWN3ARKVB8BT4670H6
\.
COPY turnhall.transfers (player, hash, expires_at) FROM stdin;
\.
SELECT pg_catalog.setval('turnhall.bulletins_number_seq', 1, false);
SELECT pg_catalog.setval('turnhall.match_numbers', 5, true);
ALTER TABLE ONLY turnhall.appearances
    ADD CONSTRAINT appearances_pkey PRIMARY KEY (number, person);
ALTER TABLE ONLY turnhall.bulletins
    ADD CONSTRAINT bulletins_pkey PRIMARY KEY (number);
ALTER TABLE ONLY turnhall.careers
    ADD CONSTRAINT careers_pkey PRIMARY KEY (game, mode, person);
ALTER TABLE ONLY turnhall.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (chapter, seq);
ALTER TABLE ONLY turnhall.fences
    ADD CONSTRAINT fences_pkey PRIMARY KEY (room);
ALTER TABLE ONLY turnhall.matches
    ADD CONSTRAINT matches_id_key UNIQUE (id);
ALTER TABLE ONLY turnhall.matches
    ADD CONSTRAINT matches_pkey PRIMARY KEY (number);
ALTER TABLE ONLY turnhall.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (number);
ALTER TABLE ONLY turnhall.nodes
    ADD CONSTRAINT nodes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY turnhall.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY turnhall.rooms
    ADD CONSTRAINT rooms_code_key UNIQUE (code);
ALTER TABLE ONLY turnhall.rooms
    ADD CONSTRAINT rooms_pkey PRIMARY KEY (id);
ALTER TABLE ONLY turnhall.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY turnhall.transfers
    ADD CONSTRAINT transfers_hash_key UNIQUE (hash);
ALTER TABLE ONLY turnhall.transfers
    ADD CONSTRAINT transfers_pkey PRIMARY KEY (player);
CREATE INDEX appearances_by_person ON turnhall.appearances USING btree (person, game, private, number);
CREATE INDEX guests ON turnhall.players USING btree (host, name) WHERE (host IS NOT NULL);
CREATE INDEX matches_listed ON turnhall.matches USING btree (game, number) WHERE (NOT private);
CREATE INDEX rooms_awaiting_quick ON turnhall.rooms USING btree (game, id) WHERE (quick AND (phase = 'waiting'::text));
CREATE INDEX rooms_by_expiry ON turnhall.rooms USING btree (expires_at);
CREATE UNIQUE INDEX rooms_by_key ON turnhall.rooms USING btree (creator, key) WHERE (key IS NOT NULL);
CREATE INDEX rooms_by_member ON turnhall.rooms USING gin (members) WITH (fastupdate=off);
CREATE INDEX rooms_listed ON turnhall.rooms USING btree (id) WHERE listed;
CREATE INDEX rooms_unattended ON turnhall.rooms USING btree (id) WHERE unattended;
CREATE INDEX standings ON turnhall.careers USING btree (game, mode, merit DESC, person) WHERE (merit IS NOT NULL);
CREATE INDEX tokens_by_player ON turnhall.tokens USING btree (player);
