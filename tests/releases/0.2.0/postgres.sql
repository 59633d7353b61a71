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
CREATE TABLE turnhall.reports (
    tournament turnhall.ulid NOT NULL,
    room turnhall.ulid NOT NULL,
    seq bigint NOT NULL,
    report text NOT NULL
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
CREATE TABLE turnhall.tournament_entries (
    tournament turnhall.ulid NOT NULL,
    seq bigint NOT NULL,
    entry text NOT NULL
);
CREATE TABLE turnhall.tournaments (
    id turnhall.ulid NOT NULL,
    code text NOT NULL,
    creator turnhall.ulid NOT NULL,
    key bytea,
    previous turnhall.ulid,
    seq bigint DEFAULT 0 NOT NULL,
    changed_at bigint DEFAULT 0 NOT NULL,
    due_at bigint,
    finished boolean DEFAULT false NOT NULL,
    listing text
);
CREATE TABLE turnhall.transfers (
    player turnhall.ulid NOT NULL,
    hash bytea NOT NULL,
    expires_at bigint NOT NULL
);
COPY turnhall.appearances (number, person, game, private, mode, score) FROM stdin;
3	01MB60TN81VE42BEME0AMTXAWA	bowling	f		136
4	01MB60TN81VE42BEME0AMTXAWA	bowling	f	scorekeeper	81
1	01MB60TN81VE42BEME0AMTXAWA	bowling	t		\N
6	01MB60TN81VE42BEME0AMTXAWA	liars-dice	f		\N
2	01MB60TN81VE42BEME0AMTXAWA	tic-tac-toe	f		\N
8	01MB60TN81VE42BEME0AMTXAWA	tic-tac-toe	f		\N
5	01MB60TN81VE42BEME0AMTXAWA	words	f		\N
7	01MB60TN81VE42BEME0AMTXAWA	words	f		\N
3	01MB60TN83G4V4V49XG8FCHK63	bowling	f		104
4	01MB60TN83G4V4V49XG8FCHK63	bowling	f	scorekeeper	119
6	01MB60TN83G4V4V49XG8FCHK63	liars-dice	f		\N
2	01MB60TN83G4V4V49XG8FCHK63	tic-tac-toe	f		\N
8	01MB60TN83G4V4V49XG8FCHK63	tic-tac-toe	f		\N
5	01MB60TN83G4V4V49XG8FCHK63	words	f		\N
7	01MB60TN83G4V4V49XG8FCHK63	words	f		\N
1	01MB60TN856N620N880A59G6X6	bowling	t		\N
4	01MB60TXNZB8FZ66RGPDD6TEGD	bowling	f	scorekeeper	\N
4	01MB60TXP3RPHJY7EFHP4EGB47	bowling	f	scorekeeper	93
\.
COPY turnhall.bulletins (number, sender, posted, bulletin) FROM stdin;
\.
COPY turnhall.careers (game, mode, person, merit, figures) FROM stdin;
bowling		01MB60TN81VE42BEME0AMTXAWA	1001137.5484973801	{"skill":[27.63523138347365,8.065506316323548],"wins":1,"draws":0,"losses":0,"games":1,"total":136,"high":136,"high_pruned":null,"best":null}
bowling		01MB60TN83G4V4V49XG8FCHK63	1000926.7299867022	{"skill":[22.36476861652635,8.065506316323548],"wins":0,"draws":0,"losses":1,"games":1,"total":104,"high":104,"high_pruned":null,"best":null}
bowling	scorekeeper	01MB60TN81VE42BEME0AMTXAWA	81	{"skill":null,"wins":0,"draws":0,"losses":0,"games":1,"total":81,"high":81,"high_pruned":null,"best":null}
bowling	scorekeeper	01MB60TN83G4V4V49XG8FCHK63	119	{"skill":null,"wins":0,"draws":0,"losses":0,"games":1,"total":119,"high":119,"high_pruned":null,"best":null}
bowling	scorekeeper	01MB60TXP3RPHJY7EFHP4EGB47	93	{"skill":null,"wins":0,"draws":0,"losses":0,"games":1,"total":93,"high":93,"high_pruned":null,"best":null}
liars-dice		01MB60TN81VE42BEME0AMTXAWA	1000926.7299867022	{"skill":[22.36476861652635,8.065506316323548],"wins":0,"draws":0,"losses":1,"games":0,"total":0,"high":null,"high_pruned":null,"best":null}
liars-dice		01MB60TN83G4V4V49XG8FCHK63	1001137.5484973801	{"skill":[27.63523138347365,8.065506316323548],"wins":1,"draws":0,"losses":0,"games":0,"total":0,"high":null,"high_pruned":null,"best":null}
tic-tac-toe		01MB60TN81VE42BEME0AMTXAWA	1000926.7299867022	{"skill":[22.36476861652635,8.065506316323548],"wins":0,"draws":0,"losses":1,"games":0,"total":0,"high":null,"high_pruned":null,"best":null}
tic-tac-toe		01MB60TN83G4V4V49XG8FCHK63	1001137.5484973801	{"skill":[27.63523138347365,8.065506316323548],"wins":1,"draws":0,"losses":0,"games":0,"total":0,"high":null,"high_pruned":null,"best":null}
words		01MB60TN81VE42BEME0AMTXAWA	1001137.5484973801	{"skill":[27.63523138347365,8.065506316323548],"wins":1,"draws":0,"losses":0,"games":0,"total":0,"high":null,"high_pruned":null,"best":[32,"xj"]}
words		01MB60TN83G4V4V49XG8FCHK63	1000926.7299867022	{"skill":[22.36476861652635,8.065506316323548],"wins":0,"draws":0,"losses":1,"games":0,"total":0,"high":null,"high_pruned":null,"best":[22,"qi"]}
\.
COPY turnhall.events (chapter, seq, at, event) FROM stdin;
01MB60TN88R1QHA471TS9A5PYH	1	1798719755528	{"opened":{"format":2,"settings":{"id":"01MB60TN88R1QHA471TS9A5PYH","code":"GDHKJHPBTNGHWS","game":"bowling","private":true,"quick":false,"options":{"mode":"lane"},"turn_seconds":1},"owner":"01MB60TN81VE42BEME0AMTXAWA","capacity":3,"seats":[{"player":"01MB60TN81VE42BEME0AMTXAWA"}],"keys":[],"matches":0,"previous":null,"wins":[],"draws":0,"discipline":{"organiser":"01MB60TN81VE42BEME0AMTXAWA","removed":[],"muted":[]}}}
01MB60TN88R1QHA471TS9A5PYH	2	1798719755531	{"seated":{"occupant":{"bot":{"skill":"easy","number":1,"stands_in_for":null}},"key":null}}
01MB60TN88R1QHA471TS9A5PYH	3	1798719755533	{"seated":{"occupant":{"player":"01MB60TN856N620N880A59G6X6"},"key":null}}
01MB60TN8DCJFY13VWQJEQ2R8G	4	1798719755533	{"started":{"room":{"format":2,"settings":{"id":"01MB60TN88R1QHA471TS9A5PYH","code":"GDHKJHPBTNGHWS","game":"bowling","private":true,"quick":false,"options":{"mode":"lane"},"turn_seconds":1},"owner":"01MB60TN81VE42BEME0AMTXAWA","capacity":3,"seats":[{"player":"01MB60TN81VE42BEME0AMTXAWA"},{"bot":{"skill":"easy","number":1,"stands_in_for":null}},{"player":"01MB60TN856N620N880A59G6X6"}],"keys":[],"matches":1,"previous":null,"wins":[0,0,0],"draws":0,"discipline":{"organiser":"01MB60TN81VE42BEME0AMTXAWA","removed":[],"muted":[]}},"id":"01MB60TN8DCJFY13VWQJEQ2R8G","first_turn":1,"replayed":false,"setup":{"oil":{"length":11022,"levels":[[47,47,47,47,50,55,60,65,70,75,80,85,89,94,95,95,95,95,95,95,95,95,95,95,95,94,89,85,80,75,70,65,60,55,50,47,47,47,47],[46,46,46,46,50,55,60,65,69,74,79,84,89,94,95,95,95,95,95,95,95,95,95,95,95,94,89,84,79,74,69,65,60,55,50,46,46,46,46],[46,46,46,46,49,54,59,64,69,74,79,83,88,93,94,94,94,94,94,94,94,94,94,94,94,93,88,83,79,74,69,64,59,54,49,46,46,46,46],[45,45,45,45,49,54,59,64,68,73,78,83,88,93,94,94,94,94,94,94,94,94,94,94,94,93,88,83,78,73,68,64,59,54,49,45,45,45,45]]},"handicaps":[0,0,0]}}}
01MB60TN8DCJFY13VWQJEQ2R8G	5	1798719755534	{"left":{"player":"01MB60TN856N620N880A59G6X6"}}
01MB60TN8DCJFY13VWQJEQ2R8G	6	1798719756534	{"timed_out":{"seat":0,"event":{"lapsed":{"seat":0,"turn":1}},"forfeits":false}}
01MB60TN8DCJFY13VWQJEQ2R8G	7	1798719757535	{"timed_out":{"seat":0,"event":{"lapsed":{"seat":0,"turn":2}},"forfeits":false}}
01MB60TN8DCJFY13VWQJEQ2R8G	8	1798719757637	{"played":{"accepted":{"seat":1,"turn":3,"by":null,"action":{"throw":{"board":18.0,"target":16.367,"speed":6.5,"spin":0.0}}},"event":{"thrown":{"seat":1,"turn":3,"asked":[18.0,16.367,6.5,0.0],"delivered":[18.062,16.018,6.478,-0.016],"fall":{"left":211},"wear":[[15,[1,2,1]],[14,[1,2,1]],[13,[1,2,1]],[12,[1,2,1]]]}}}}
01MB60TN8DCJFY13VWQJEQ2R8G	9	1798719757741	{"played":{"accepted":{"seat":1,"turn":4,"by":null,"action":{"throw":{"board":32.0,"target":27.542,"speed":7.5,"spin":0.0}}},"event":{"thrown":{"seat":1,"turn":4,"asked":[32.0,27.542,7.5,0.0],"delivered":[32.001,27.885,7.606,-0.015],"fall":{"left":208},"wear":[[29,[1,2,1]],[26,[1,2,1]],[24,[1,2,1]],[21,[1,2,1]]]}}}}
01MB60TN8DCJFY13VWQJEQ2R8G	10	1798719763996	{"timed_out":{"seat":0,"event":{"lapsed":{"seat":0,"turn":5}},"forfeits":true}}
01MB60TN8DCJFY13VWQJEQ2R8G	11	1798719764001	{"freed":{"seat":1,"key":["01MB60TN81VE42BEME0AMTXAWA","f"]}}
01MB60TN8DCJFY13VWQJEQ2R8G	12	1798719764003	{"removed":{"player":"01MB60TN87AEPB3R6BMMQ50Q54"}}
01MB60TN8DCJFY13VWQJEQ2R8G	13	1798719764004	{"readmitted":{"player":"01MB60TN87AEPB3R6BMMQ50Q54"}}
01MB60TN8DCJFY13VWQJEQ2R8G	14	1798719764006	{"chat_set":{"on":false}}
01MB60TN8DCJFY13VWQJEQ2R8G	15	1798719764007	{"locked":{"admitted":["01MB60TN81VE42BEME0AMTXAWA","01MB60TN81VE42BEME0AMTXAWA"]}}
01MB60TN8DCJFY13VWQJEQ2R8G	16	1798719764009	"unlocked"
01MB60TXHDXTZGEFCK0TYR4MPW	1	1798719764013	{"opened":{"format":2,"settings":{"id":"01MB60TXHDXTZGEFCK0TYR4MPW","code":"SDNT","game":"tic-tac-toe","private":false,"quick":false,"options":{},"turn_seconds":null},"owner":"01MB60TN81VE42BEME0AMTXAWA","capacity":2,"seats":[{"player":"01MB60TN81VE42BEME0AMTXAWA"}],"keys":[],"matches":0,"previous":null,"wins":[],"draws":0,"discipline":{"organiser":"01MB60TN81VE42BEME0AMTXAWA","removed":[],"muted":[]}}}
01MB60TXHDXTZGEFCK0TYR4MPW	2	1798719764017	{"seated":{"occupant":{"player":"01MB60TN83G4V4V49XG8FCHK63"},"key":null}}
01MB60TXHHHWQFQN5PJ17H8X5T	3	1798719764017	{"started":{"room":{"format":2,"settings":{"id":"01MB60TXHDXTZGEFCK0TYR4MPW","code":"SDNT","game":"tic-tac-toe","private":false,"quick":false,"options":{},"turn_seconds":null},"owner":"01MB60TN81VE42BEME0AMTXAWA","capacity":2,"seats":[{"player":"01MB60TN81VE42BEME0AMTXAWA"},{"player":"01MB60TN83G4V4V49XG8FCHK63"}],"keys":[],"matches":1,"previous":null,"wins":[0,0],"draws":0,"discipline":{"organiser":"01MB60TN81VE42BEME0AMTXAWA","removed":[],"muted":[]}},"id":"01MB60TXHHHWQFQN5PJ17H8X5T","first_turn":1,"replayed":false,"setup":{"first":0}}}
01MB60TXHHHWQFQN5PJ17H8X5T	4	1798719764018	{"muted":{"player":"01MB60TN856N620N880A59G6X6","muted":true}}
01MB60TXHHHWQFQN5PJ17H8X5T	5	1798719764020	{"played":{"accepted":{"seat":0,"turn":1,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"row":1,"col":1}},"event":{"square":4}}}
01MB60TXHHHWQFQN5PJ17H8X5T	6	1798719764021	{"played":{"accepted":{"seat":1,"turn":2,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"row":1,"col":0}},"event":{"square":3}}}
01MB60TXHHHWQFQN5PJ17H8X5T	7	1798719764023	{"played":{"accepted":{"seat":0,"turn":3,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"row":2,"col":2}},"event":{"square":8}}}
01MB60TXHHHWQFQN5PJ17H8X5T	8	1798719764024	{"played":{"accepted":{"seat":1,"turn":4,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"row":0,"col":0}},"event":{"square":0}}}
01MB60TXHHHWQFQN5PJ17H8X5T	9	1798719764026	{"played":{"accepted":{"seat":0,"turn":5,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"row":0,"col":2}},"event":{"square":2}}}
01MB60TXHHHWQFQN5PJ17H8X5T	10	1798719764027	{"played":{"accepted":{"seat":1,"turn":6,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"row":2,"col":0}},"event":{"square":6}}}
01MB60TXHHHWQFQN5PJ17H8X5T	11	1798719764029	{"asked_rematch":{"player":"01MB60TN81VE42BEME0AMTXAWA","same_hand":false}}
01MB60TXHHHWQFQN5PJ17H8X5T	12	1798719764030	{"asked_rematch":{"player":"01MB60TN83G4V4V49XG8FCHK63","same_hand":false}}
01MB60TXHYS85A2HRNVZC54XBD	13	1798719764030	{"started":{"room":{"format":2,"settings":{"id":"01MB60TXHDXTZGEFCK0TYR4MPW","code":"SDNT","game":"tic-tac-toe","private":false,"quick":false,"options":{},"turn_seconds":null},"owner":"01MB60TN81VE42BEME0AMTXAWA","capacity":2,"seats":[{"player":"01MB60TN81VE42BEME0AMTXAWA"},{"player":"01MB60TN83G4V4V49XG8FCHK63"}],"keys":[],"matches":2,"previous":{"id":"01MB60TXHHHWQFQN5PJ17H8X5T","last":[{"seat":0,"turn":5,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"row":0,"col":2}},{"seat":1,"turn":6,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"row":2,"col":0}}]},"wins":[0,1],"draws":0,"discipline":{"organiser":"01MB60TN81VE42BEME0AMTXAWA","removed":[],"muted":["01MB60TN856N620N880A59G6X6"]}},"id":"01MB60TXHYS85A2HRNVZC54XBD","first_turn":7,"replayed":false,"setup":{"first":1}}}
01MB60TXHYS85A2HRNVZC54XBD	14	1798719764032	{"played":{"accepted":{"seat":1,"turn":7,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"row":1,"col":0}},"event":{"square":3}}}
01MB60TXJ2SA8ZVCPVYPDZVFVB	1	1798719764034	{"opened":{"format":2,"settings":{"id":"01MB60TXJ2SA8ZVCPVYPDZVFVB","code":"HPPS","game":"bowling","private":false,"quick":false,"options":{"mode":"lane"},"turn_seconds":null},"owner":"01MB60TN81VE42BEME0AMTXAWA","capacity":2,"seats":[{"player":"01MB60TN81VE42BEME0AMTXAWA"}],"keys":[],"matches":0,"previous":null,"wins":[],"draws":0,"discipline":{"organiser":"01MB60TN81VE42BEME0AMTXAWA","removed":[],"muted":[]}}}
01MB60TXJ2SA8ZVCPVYPDZVFVB	2	1798719764038	{"seated":{"occupant":{"player":"01MB60TN83G4V4V49XG8FCHK63"},"key":null}}
01MB60TXJ6FE2P7S88CJFK9207	3	1798719764038	{"started":{"room":{"format":2,"settings":{"id":"01MB60TXJ2SA8ZVCPVYPDZVFVB","code":"HPPS","game":"bowling","private":false,"quick":false,"options":{"mode":"lane"},"turn_seconds":null},"owner":"01MB60TN81VE42BEME0AMTXAWA","capacity":2,"seats":[{"player":"01MB60TN81VE42BEME0AMTXAWA"},{"player":"01MB60TN83G4V4V49XG8FCHK63"}],"keys":[],"matches":1,"previous":null,"wins":[0,0],"draws":0,"discipline":{"organiser":"01MB60TN81VE42BEME0AMTXAWA","removed":[],"muted":[]}},"id":"01MB60TXJ6FE2P7S88CJFK9207","first_turn":1,"replayed":false,"setup":{"oil":{"length":11753,"levels":[[39,39,39,39,43,48,53,58,63,68,73,77,82,87,88,88,88,88,88,88,88,88,88,88,88,87,82,77,73,68,63,58,53,48,43,39,39,39,39],[39,39,39,39,43,48,53,58,63,68,73,77,82,87,88,88,88,88,88,88,88,88,88,88,88,87,82,77,73,68,63,58,53,48,43,39,39,39,39],[39,39,39,39,43,48,53,58,63,68,73,77,82,87,88,88,88,88,88,88,88,88,88,88,88,87,82,77,73,68,63,58,53,48,43,39,39,39,39],[39,39,39,39,43,48,53,58,63,68,73,77,82,87,88,88,88,88,88,88,88,88,88,88,88,87,82,77,73,68,63,58,53,48,43,39,39,39,39]]},"handicaps":[0,0]}}}
01MB60TXJ6FE2P7S88CJFK9207	4	1798719764040	{"muted":{"player":"01MB60TN856N620N880A59G6X6","muted":true}}
01MB60TXJ6FE2P7S88CJFK9207	5	1798719764043	{"played":{"accepted":{"seat":0,"turn":1,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"throw":{"board":20.0,"target":16.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":0,"turn":1,"asked":[20.0,16.0,8.0,0.25],"delivered":[20.101,15.917,8.115,0.258],"fall":{"left":75},"wear":[[17,[1,2,1]],[14,[1,2,1]],[12,[1,2,1]],[10,[1,2,1]]]}}}}
01MB60TXJ6FE2P7S88CJFK9207	6	1798719764047	{"played":{"accepted":{"seat":0,"turn":2,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"throw":{"board":20.0,"target":19.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":0,"turn":2,"asked":[20.0,19.0,8.0,0.25],"delivered":[20.072,19.204,8.077,0.267],"fall":{"left":0},"wear":[[18,[1,2,1]],[17,[1,2,1]],[17,[1,2,1]],[17,[1,2,1]]]}}}}
01MB60TXJ6FE2P7S88CJFK9207	7	1798719764051	{"played":{"accepted":{"seat":1,"turn":3,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"throw":{"board":20.0,"target":16.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":1,"turn":3,"asked":[20.0,16.0,8.0,0.25],"delivered":[19.862,16.007,8.032,0.271],"fall":{"left":11},"wear":[[17,[1,2,1]],[14,[1,2,1]],[12,[1,2,1]],[11,[1,2,1]]]}}}}
01MB60TXJ6FE2P7S88CJFK9207	8	1798719764054	{"played":{"accepted":{"seat":1,"turn":4,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"throw":{"board":20.0,"target":20.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":1,"turn":4,"asked":[20.0,20.0,8.0,0.25],"delivered":[20.048,20.249,7.956,0.239],"fall":{"left":1},"wear":[[18,[1,2,1]],[18,[1,2,1]],[19,[1,2,1]],[20,[1,2,1]]]}}}}
01MB60TXJ6FE2P7S88CJFK9207	9	1798719764057	{"played":{"accepted":{"seat":0,"turn":5,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"throw":{"board":20.0,"target":19.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":0,"turn":5,"asked":[20.0,19.0,8.0,0.25],"delivered":[20.07,18.858,8.019,0.237],"fall":{"left":256},"wear":[[18,[1,2,1]],[17,[1,2,1]],[17,[1,2,1]],[17,[1,2,1]]]}}}}
01MB60TXJ6FE2P7S88CJFK9207	10	1798719764059	{"played":{"accepted":{"seat":0,"turn":6,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"throw":{"board":20.0,"target":17.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":0,"turn":6,"asked":[20.0,17.0,8.0,0.25],"delivered":[19.97,17.006,8.03,0.252],"fall":{"left":0},"wear":[[17,[1,2,1]],[15,[1,2,1]],[14,[1,2,1]],[13,[1,2,1]]]}}}}
01MB60TXJ6FE2P7S88CJFK9207	11	1798719764061	{"played":{"accepted":{"seat":1,"turn":7,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"throw":{"board":20.0,"target":17.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":1,"turn":7,"asked":[20.0,17.0,8.0,0.25],"delivered":[20.159,16.445,8.079,0.232],"fall":{"left":3},"wear":[[17,[1,2,1]],[15,[1,2,1]],[13,[1,2,1]],[11,[1,2,1]]]}}}}
01MB60TXJ6FE2P7S88CJFK9207	12	1798719764063	{"played":{"accepted":{"seat":1,"turn":8,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"throw":{"board":20.0,"target":19.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":1,"turn":8,"asked":[20.0,19.0,8.0,0.25],"delivered":[19.893,19.201,7.853,0.241],"fall":{"left":0},"wear":[[18,[1,2,1]],[18,[1,2,1]],[18,[1,2,1]],[18,[1,2,1]]]}}}}
01MB60TXJ6FE2P7S88CJFK9207	13	1798719764065	{"played":{"accepted":{"seat":0,"turn":9,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"throw":{"board":20.0,"target":15.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":0,"turn":9,"asked":[20.0,15.0,8.0,0.25],"delivered":[20.032,15.148,7.987,0.264],"fall":{"left":1},"wear":[[16,[1,2,1]],[14,[1,2,1]],[11,[1,2,1]],[9,[1,2,1]]]}}}}
01MB60TXJ6FE2P7S88CJFK9207	14	1798719764068	{"played":{"accepted":{"seat":0,"turn":10,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"throw":{"board":20.0,"target":15.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":0,"turn":10,"asked":[20.0,15.0,8.0,0.25],"delivered":[19.902,14.816,8.123,0.279],"fall":{"left":1},"wear":[[16,[1,2,1]],[13,[1,2,1]],[10,[1,2,1]],[8,[1,2,1]]]}}}}
01MB60TXJ6FE2P7S88CJFK9207	15	1798719764070	{"played":{"accepted":{"seat":1,"turn":11,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"throw":{"board":20.0,"target":20.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":1,"turn":11,"asked":[20.0,20.0,8.0,0.25],"delivered":[19.933,19.796,7.974,0.231],"fall":{"left":5},"wear":[[18,[1,2,1]],[18,[1,2,1]],[18,[1,2,1]],[19,[1,2,1]]]}}}}
01MB60TXJ6FE2P7S88CJFK9207	16	1798719764072	{"played":{"accepted":{"seat":1,"turn":12,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"throw":{"board":20.0,"target":16.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":1,"turn":12,"asked":[20.0,16.0,8.0,0.25],"delivered":[20.006,15.634,7.974,0.275],"fall":{"left":1},"wear":[[17,[1,2,1]],[14,[1,2,1]],[12,[1,2,1]],[10,[1,2,1]]]}}}}
01MB60TXJ6FE2P7S88CJFK9207	17	1798719764074	{"played":{"accepted":{"seat":0,"turn":13,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"throw":{"board":20.0,"target":19.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":0,"turn":13,"asked":[20.0,19.0,8.0,0.25],"delivered":[19.862,19.34,7.948,0.255],"fall":{"left":5},"wear":[[18,[1,2,1]],[18,[1,2,1]],[18,[1,2,1]],[18,[1,2,1]]]}}}}
01MB60TXJ6FE2P7S88CJFK9207	18	1798719764076	{"played":{"accepted":{"seat":0,"turn":14,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"throw":{"board":20.0,"target":15.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":0,"turn":14,"asked":[20.0,15.0,8.0,0.25],"delivered":[20.0,14.998,8.011,0.246],"fall":{"left":1},"wear":[[16,[1,2,1]],[13,[1,2,1]],[11,[1,2,1]],[8,[1,2,1]]]}}}}
01MB60TXJ6FE2P7S88CJFK9207	19	1798719764078	{"played":{"accepted":{"seat":1,"turn":15,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"throw":{"board":20.0,"target":17.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":1,"turn":15,"asked":[20.0,17.0,8.0,0.25],"delivered":[19.927,17.137,7.93,0.26],"fall":{"left":128},"wear":[[17,[1,2,1]],[16,[1,2,1]],[14,[1,2,1]],[13,[1,2,1]]]}}}}
01MB60TXJ6FE2P7S88CJFK9207	20	1798719764081	{"played":{"accepted":{"seat":1,"turn":16,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"throw":{"board":20.0,"target":20.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":1,"turn":16,"asked":[20.0,20.0,8.0,0.25],"delivered":[20.041,19.827,8.098,0.241],"fall":{"left":0},"wear":[[18,[1,2,1]],[18,[1,2,1]],[19,[1,2,1]],[19,[1,2,1]]]}}}}
01MB60TXJ6FE2P7S88CJFK9207	21	1798719764083	{"played":{"accepted":{"seat":0,"turn":17,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"throw":{"board":20.0,"target":18.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":0,"turn":17,"asked":[20.0,18.0,8.0,0.25],"delivered":[19.959,17.38,8.024,0.244],"fall":{"left":0},"wear":[[17,[1,2,1]],[16,[1,2,1]],[15,[1,2,1]],[14,[1,2,1]]]}}}}
01MB60TXJ6FE2P7S88CJFK9207	22	1798719764086	{"played":{"accepted":{"seat":1,"turn":18,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"throw":{"board":20.0,"target":20.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":1,"turn":18,"asked":[20.0,20.0,8.0,0.25],"delivered":[19.961,20.145,8.003,0.264],"fall":{"left":1},"wear":[[18,[1,2,1]],[18,[1,2,1]],[19,[1,2,1]],[20,[1,2,1]]]}}}}
01MB60TXJ6FE2P7S88CJFK9207	23	1798719764088	{"played":{"accepted":{"seat":1,"turn":19,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"throw":{"board":20.0,"target":15.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":1,"turn":19,"asked":[20.0,15.0,8.0,0.25],"delivered":[19.935,14.883,7.943,0.256],"fall":{"left":1},"wear":[[16,[1,2,1]],[13,[1,2,1]],[11,[1,2,1]],[8,[1,2,1]]]}}}}
01MB60TXJ6FE2P7S88CJFK9207	24	1798719764091	{"played":{"accepted":{"seat":0,"turn":20,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"throw":{"board":20.0,"target":20.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":0,"turn":20,"asked":[20.0,20.0,8.0,0.25],"delivered":[20.12,20.0,8.083,0.288],"fall":{"left":1},"wear":[[18,[1,2,1]],[18,[1,2,1]],[19,[1,2,1]],[20,[1,2,1]]]}}}}
01MB60TXJ6FE2P7S88CJFK9207	25	1798719764094	{"played":{"accepted":{"seat":0,"turn":21,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"throw":{"board":20.0,"target":16.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":0,"turn":21,"asked":[20.0,16.0,8.0,0.25],"delivered":[19.971,15.94,8.041,0.265],"fall":{"left":1},"wear":[[17,[1,2,1]],[14,[1,2,1]],[12,[1,2,1]],[11,[1,2,1]]]}}}}
01MB60TXJ6FE2P7S88CJFK9207	26	1798719764097	{"played":{"accepted":{"seat":1,"turn":22,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"throw":{"board":20.0,"target":17.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":1,"turn":22,"asked":[20.0,17.0,8.0,0.25],"delivered":[19.88,16.584,8.068,0.242],"fall":{"left":64},"wear":[[17,[1,2,1]],[15,[1,2,1]],[14,[1,2,1]],[12,[1,2,1]]]}}}}
01MB60TXJ6FE2P7S88CJFK9207	27	1798719764100	{"played":{"accepted":{"seat":1,"turn":23,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"throw":{"board":20.0,"target":17.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":1,"turn":23,"asked":[20.0,17.0,8.0,0.25],"delivered":[20.041,17.717,8.035,0.23],"fall":{"left":64},"wear":[[17,[1,2,1]],[16,[1,2,1]],[15,[1,2,1]],[15,[1,2,1]]]}}}}
01MB60TXJ6FE2P7S88CJFK9207	28	1798719764104	{"played":{"accepted":{"seat":0,"turn":24,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"throw":{"board":20.0,"target":17.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":0,"turn":24,"asked":[20.0,17.0,8.0,0.25],"delivered":[19.925,16.951,8.038,0.261],"fall":{"left":0},"wear":[[17,[1,2,1]],[15,[1,2,1]],[14,[1,2,1]],[13,[1,2,1]]]}}}}
01MB60TXJ6FE2P7S88CJFK9207	29	1798719764108	{"played":{"accepted":{"seat":1,"turn":25,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"throw":{"board":20.0,"target":16.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":1,"turn":25,"asked":[20.0,16.0,8.0,0.25],"delivered":[19.872,15.544,7.984,0.235],"fall":{"left":75},"wear":[[16,[1,2,1]],[14,[1,2,1]],[12,[1,2,1]],[10,[1,2,1]]]}}}}
01MB60TXJ6FE2P7S88CJFK9207	30	1798719764111	{"played":{"accepted":{"seat":1,"turn":26,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"throw":{"board":20.0,"target":15.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":1,"turn":26,"asked":[20.0,15.0,8.0,0.25],"delivered":[19.989,15.002,8.051,0.253],"fall":{"left":75},"wear":[[16,[1,2,1]],[14,[1,2,1]],[11,[1,2,1]],[9,[1,2,1]]]}}}}
01MB60TXJ6FE2P7S88CJFK9207	31	1798719764113	{"played":{"accepted":{"seat":0,"turn":27,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"throw":{"board":20.0,"target":20.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":0,"turn":27,"asked":[20.0,20.0,8.0,0.25],"delivered":[20.037,20.159,7.976,0.259],"fall":{"left":257},"wear":[[18,[1,2,1]],[19,[1,2,1]],[19,[1,2,1]],[20,[1,2,1]]]}}}}
01MB60TXJ6FE2P7S88CJFK9207	32	1798719764116	{"played":{"accepted":{"seat":0,"turn":28,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"throw":{"board":20.0,"target":19.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":0,"turn":28,"asked":[20.0,19.0,8.0,0.25],"delivered":[19.957,18.449,8.1,0.26],"fall":{"left":256},"wear":[[18,[1,2,1]],[17,[1,2,1]],[17,[1,2,1]],[17,[1,2,1]]]}}}}
01MB60TXJ6FE2P7S88CJFK9207	33	1798719764118	{"played":{"accepted":{"seat":1,"turn":29,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"throw":{"board":20.0,"target":20.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":1,"turn":29,"asked":[20.0,20.0,8.0,0.25],"delivered":[20.194,20.326,8.077,0.259],"fall":{"left":257},"wear":[[18,[1,2,1]],[19,[1,2,1]],[19,[1,2,1]],[20,[1,2,1]]]}}}}
01MB60TXJ6FE2P7S88CJFK9207	34	1798719764121	{"played":{"accepted":{"seat":1,"turn":30,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"throw":{"board":20.0,"target":19.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":1,"turn":30,"asked":[20.0,19.0,8.0,0.25],"delivered":[19.997,19.189,7.897,0.267],"fall":{"left":257},"wear":[[18,[1,2,1]],[18,[1,2,1]],[18,[1,2,1]],[19,[1,2,1]]]}}}}
01MB60TXJ6FE2P7S88CJFK9207	35	1798719764123	{"played":{"accepted":{"seat":0,"turn":31,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"throw":{"board":20.0,"target":20.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":0,"turn":31,"asked":[20.0,20.0,8.0,0.25],"delivered":[20.038,19.875,7.911,0.263],"fall":{"left":257},"wear":[[18,[1,2,1]],[18,[1,2,1]],[19,[1,2,1]],[20,[1,2,1]]]}}}}
01MB60TXJ6FE2P7S88CJFK9207	36	1798719764126	{"played":{"accepted":{"seat":0,"turn":32,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"throw":{"board":20.0,"target":16.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":0,"turn":32,"asked":[20.0,16.0,8.0,0.25],"delivered":[19.948,15.941,7.987,0.253],"fall":{"left":0},"wear":[[17,[1,2,1]],[15,[1,2,1]],[13,[1,2,1]],[11,[1,2,1]]]}}}}
01MB60TXJ6FE2P7S88CJFK9207	37	1798719764128	{"played":{"accepted":{"seat":1,"turn":33,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"throw":{"board":20.0,"target":15.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":1,"turn":33,"asked":[20.0,15.0,8.0,0.25],"delivered":[20.095,15.034,8.061,0.232],"fall":{"left":129},"wear":[[17,[1,2,1]],[14,[1,2,1]],[11,[1,2,1]],[9,[1,2,1]]]}}}}
01MB60TXJ6FE2P7S88CJFK9207	38	1798719764130	{"played":{"accepted":{"seat":1,"turn":34,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"throw":{"board":20.0,"target":15.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":1,"turn":34,"asked":[20.0,15.0,8.0,0.25],"delivered":[19.916,15.326,8.055,0.238],"fall":{"left":129},"wear":[[16,[1,2,1]],[14,[1,2,1]],[12,[1,2,1]],[10,[1,2,1]]]}}}}
01MB60TXJ6FE2P7S88CJFK9207	39	1798719764133	{"played":{"accepted":{"seat":0,"turn":35,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"throw":{"board":20.0,"target":17.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":0,"turn":35,"asked":[20.0,17.0,8.0,0.25],"delivered":[19.977,17.027,8.066,0.266],"fall":{"left":608},"wear":[[17,[1,2,1]],[16,[1,2,1]],[15,[1,2,1]],[14,[1,2,1]]]}}}}
01MB60TXJ6FE2P7S88CJFK9207	40	1798719764135	{"played":{"accepted":{"seat":0,"turn":36,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"throw":{"board":20.0,"target":16.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":0,"turn":36,"asked":[20.0,16.0,8.0,0.25],"delivered":[19.819,15.983,8.068,0.265],"fall":{"left":608},"wear":[[17,[1,2,1]],[15,[1,2,1]],[13,[1,2,1]],[12,[1,2,1]]]}}}}
01MB60TXJ6FE2P7S88CJFK9207	41	1798719764137	{"played":{"accepted":{"seat":1,"turn":37,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"throw":{"board":20.0,"target":17.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":1,"turn":37,"asked":[20.0,17.0,8.0,0.25],"delivered":[19.959,16.486,8.017,0.273],"fall":{"left":128},"wear":[[17,[1,2,1]],[15,[1,2,1]],[14,[1,2,1]],[13,[1,2,1]]]}}}}
01MB60TXJ6FE2P7S88CJFK9207	42	1798719764141	{"played":{"accepted":{"seat":1,"turn":38,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"throw":{"board":20.0,"target":15.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":1,"turn":38,"asked":[20.0,15.0,8.0,0.25],"delivered":[19.981,15.609,7.926,0.228],"fall":{"left":128},"wear":[[17,[1,2,1]],[14,[1,2,1]],[12,[1,2,1]],[11,[1,2,1]]]}}}}
01MB60TXJ6FE2P7S88CJFK9207	43	1798719764144	{"asked_rematch":{"player":"01MB60TN81VE42BEME0AMTXAWA","same_hand":false}}
01MB60TXJ6FE2P7S88CJFK9207	44	1798719764147	{"asked_rematch":{"player":"01MB60TN83G4V4V49XG8FCHK63","same_hand":false}}
01MB60TXNKJ6YD4JTS0J3CET8M	45	1798719764147	{"started":{"room":{"format":2,"settings":{"id":"01MB60TXJ2SA8ZVCPVYPDZVFVB","code":"HPPS","game":"bowling","private":false,"quick":false,"options":{"mode":"lane"},"turn_seconds":null},"owner":"01MB60TN81VE42BEME0AMTXAWA","capacity":2,"seats":[{"player":"01MB60TN81VE42BEME0AMTXAWA"},{"player":"01MB60TN83G4V4V49XG8FCHK63"}],"keys":[],"matches":2,"previous":{"id":"01MB60TXJ6FE2P7S88CJFK9207","last":[{"seat":0,"turn":36,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"throw":{"board":20.0,"target":16.0,"speed":8.0,"spin":0.25}}},{"seat":1,"turn":38,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"throw":{"board":20.0,"target":15.0,"speed":8.0,"spin":0.25}}}]},"wins":[1,0],"draws":0,"discipline":{"organiser":"01MB60TN81VE42BEME0AMTXAWA","removed":[],"muted":["01MB60TN856N620N880A59G6X6"]}},"id":"01MB60TXNKJ6YD4JTS0J3CET8M","first_turn":39,"replayed":false,"setup":{"oil":{"length":11973,"levels":[[56,56,56,57,60,63,66,69,73,76,79,82,85,87,87,87,87,87,87,87,87,87,87,87,87,87,85,82,79,76,73,69,66,63,60,57,56,56,56],[53,53,53,54,57,61,64,67,70,73,76,79,82,84,84,84,84,84,84,84,84,84,84,84,84,84,82,79,76,73,70,67,64,61,57,54,53,53,53],[50,50,50,52,55,58,61,64,67,70,73,77,80,81,81,81,81,81,81,81,81,81,81,81,81,81,80,77,73,70,67,64,61,58,55,52,50,50,50],[48,48,48,49,52,55,58,61,65,68,71,74,77,79,79,79,79,79,79,79,79,79,79,79,79,79,77,74,71,68,65,61,58,55,52,49,48,48,48]]},"handicaps":[0,0]}}}
01MB60TXNKJ6YD4JTS0J3CET8M	46	1798719764149	{"played":{"accepted":{"seat":0,"turn":39,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"throw":{"board":20.0,"target":17.0,"speed":8.0,"spin":0.25}}},"event":{"thrown":{"seat":0,"turn":39,"asked":[20.0,17.0,8.0,0.25],"delivered":[20.057,16.808,7.879,0.218],"fall":{"left":130},"wear":[[17,[1,2,1]],[15,[1,2,1]],[13,[1,2,1]],[12,[1,2,1]]]}}}}
01MB60TXNQ212VGTNJ5N1MGZ2F	1	1798719764151	{"opened":{"format":2,"settings":{"id":"01MB60TXNQ212VGTNJ5N1MGZ2F","code":"NNGX","game":"bowling","private":false,"quick":false,"options":{"mode":"scorekeeper"},"turn_seconds":null},"owner":"01MB60TN81VE42BEME0AMTXAWA","capacity":2,"seats":[{"player":"01MB60TN81VE42BEME0AMTXAWA"}],"keys":[],"matches":0,"previous":null,"wins":[],"draws":0,"discipline":{"organiser":"01MB60TN81VE42BEME0AMTXAWA","removed":[],"muted":[]}}}
01MB60TXNQ212VGTNJ5N1MGZ2F	2	1798719764154	{"seated":{"occupant":{"player":"01MB60TN83G4V4V49XG8FCHK63"},"key":null}}
01MB60TXNT2HSG91HYEA1RVDTA	3	1798719764154	{"started":{"room":{"format":2,"settings":{"id":"01MB60TXNQ212VGTNJ5N1MGZ2F","code":"NNGX","game":"bowling","private":false,"quick":false,"options":{"mode":"scorekeeper"},"turn_seconds":null},"owner":"01MB60TN81VE42BEME0AMTXAWA","capacity":2,"seats":[{"player":"01MB60TN81VE42BEME0AMTXAWA"},{"player":"01MB60TN83G4V4V49XG8FCHK63"}],"keys":[],"matches":1,"previous":null,"wins":[0,0],"draws":0,"discipline":{"organiser":"01MB60TN81VE42BEME0AMTXAWA","removed":[],"muted":[]}},"id":"01MB60TXNT2HSG91HYEA1RVDTA","first_turn":1,"replayed":false,"setup":{"oil":null,"handicaps":[0,0]}}}
01MB60TXNT2HSG91HYEA1RVDTA	4	1798719764156	{"muted":{"player":"01MB60TN856N620N880A59G6X6","muted":true}}
01MB60TXNT2HSG91HYEA1RVDTA	5	1798719764157	{"seated":{"occupant":{"guest":{"id":"01MB60TXNX9FC0TKYP98Q7G3SX","host":"01MB60TN81VE42BEME0AMTXAWA"}},"key":["01MB60TN81VE42BEME0AMTXAWA","Gren"]}}
01MB60TXNT2HSG91HYEA1RVDTA	6	1798719764157	"admitted"
01MB60TXNT2HSG91HYEA1RVDTA	7	1798719764159	{"seated":{"occupant":{"guest":{"id":"01MB60TXNZB8FZ66RGPDD6TEGD","host":"01MB60TN81VE42BEME0AMTXAWA"}},"key":["01MB60TN81VE42BEME0AMTXAWA","Tom"]}}
01MB60TXNT2HSG91HYEA1RVDTA	8	1798719764159	"admitted"
01MB60TXNT2HSG91HYEA1RVDTA	9	1798719764161	{"seated":{"occupant":{"guest":{"id":"01MB60TXP1FNSJHMM56ADKE2QF","host":"01MB60TN81VE42BEME0AMTXAWA"}},"key":["01MB60TN81VE42BEME0AMTXAWA","Uma"]}}
01MB60TXNT2HSG91HYEA1RVDTA	10	1798719764161	"admitted"
01MB60TXNT2HSG91HYEA1RVDTA	11	1798719764163	{"guest_renamed":{"seat":2,"guest":"01MB60TXP3RPHJY7EFHP4EGB47"}}
01MB60TXNT2HSG91HYEA1RVDTA	12	1798719764166	{"taken_off":{"seat":4}}
01MB60TXNT2HSG91HYEA1RVDTA	13	1798719764167	{"widened":{"key":null}}
01MB60TXNT2HSG91HYEA1RVDTA	14	1798719764169	{"amended":{"seat":2,"by":"01MB60TN81VE42BEME0AMTXAWA","key":null,"event":{"corrected":{"seat":2,"frame":1,"falls":[{"split":8},{"count":2}],"by":0}}}}
01MB60TXNT2HSG91HYEA1RVDTA	15	1798719764170	{"amended":{"seat":2,"by":"01MB60TN81VE42BEME0AMTXAWA","key":null,"event":{"handicapped":{"seat":2,"pins":20,"by":0}}}}
01MB60TXNT2HSG91HYEA1RVDTA	16	1798719764172	{"amended":{"seat":3,"by":"01MB60TN81VE42BEME0AMTXAWA","key":null,"event":{"gone":{"seat":3,"gone":true,"by":0}}}}
01MB60TXNT2HSG91HYEA1RVDTA	17	1798719764173	{"amended":{"seat":0,"by":"01MB60TN81VE42BEME0AMTXAWA","key":null,"event":{"ended":{"ended":true,"by":0}}}}
01MB60TXNT2HSG91HYEA1RVDTA	18	1798719764179	{"amended":{"seat":0,"by":"01MB60TN81VE42BEME0AMTXAWA","key":null,"event":{"ended":{"ended":false,"by":0}}}}
01MB60TXNT2HSG91HYEA1RVDTA	19	1798719764184	{"played":{"accepted":{"seat":0,"turn":8,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"pins":0}},"event":{"entered":{"seat":0,"turn":8,"fall":{"count":0},"by":0}}}}
01MB60TXNT2HSG91HYEA1RVDTA	20	1798719764188	{"played":{"accepted":{"seat":0,"turn":11,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"pins":0}},"event":{"entered":{"seat":0,"turn":11,"fall":{"count":0},"by":0}}}}
01MB60TXNT2HSG91HYEA1RVDTA	21	1798719764191	{"played":{"accepted":{"seat":0,"turn":12,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"pins":2}},"event":{"entered":{"seat":0,"turn":12,"fall":{"count":2},"by":0}}}}
01MB60TXNT2HSG91HYEA1RVDTA	22	1798719764193	{"played":{"accepted":{"seat":0,"turn":13,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"pins":4}},"event":{"entered":{"seat":0,"turn":13,"fall":{"count":4},"by":0}}}}
01MB60TXNT2HSG91HYEA1RVDTA	23	1798719764195	{"played":{"accepted":{"seat":0,"turn":14,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"pins":2}},"event":{"entered":{"seat":0,"turn":14,"fall":{"count":2},"by":0}}}}
01MB60TXNT2HSG91HYEA1RVDTA	24	1798719764197	{"played":{"accepted":{"seat":0,"turn":15,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"pins":0}},"event":{"entered":{"seat":0,"turn":15,"fall":{"count":0},"by":0}}}}
01MB60TXNT2HSG91HYEA1RVDTA	25	1798719764199	{"played":{"accepted":{"seat":0,"turn":16,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"pins":1}},"event":{"entered":{"seat":0,"turn":16,"fall":{"count":1},"by":0}}}}
01MB60TXNT2HSG91HYEA1RVDTA	26	1798719764200	{"played":{"accepted":{"seat":0,"turn":17,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"pins":9}},"event":{"entered":{"seat":0,"turn":17,"fall":{"count":9},"by":0}}}}
01MB60TXNT2HSG91HYEA1RVDTA	27	1798719764202	{"played":{"accepted":{"seat":0,"turn":18,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"pins":7}},"event":{"entered":{"seat":0,"turn":18,"fall":{"count":7},"by":0}}}}
01MB60TXNT2HSG91HYEA1RVDTA	28	1798719764204	{"played":{"accepted":{"seat":0,"turn":19,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"pins":0}},"event":{"entered":{"seat":0,"turn":19,"fall":{"count":0},"by":0}}}}
01MB60TXNT2HSG91HYEA1RVDTA	29	1798719764206	{"played":{"accepted":{"seat":0,"turn":20,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"pins":6}},"event":{"entered":{"seat":0,"turn":20,"fall":{"count":6},"by":0}}}}
01MB60TXNT2HSG91HYEA1RVDTA	30	1798719764208	{"played":{"accepted":{"seat":0,"turn":21,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"pins":3}},"event":{"entered":{"seat":0,"turn":21,"fall":{"count":3},"by":0}}}}
01MB60TXNT2HSG91HYEA1RVDTA	31	1798719764209	{"played":{"accepted":{"seat":0,"turn":22,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"pins":7}},"event":{"entered":{"seat":0,"turn":22,"fall":{"count":7},"by":0}}}}
01MB60TXNT2HSG91HYEA1RVDTA	32	1798719764211	{"played":{"accepted":{"seat":0,"turn":23,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"pins":0}},"event":{"entered":{"seat":0,"turn":23,"fall":{"count":0},"by":0}}}}
01MB60TXNT2HSG91HYEA1RVDTA	33	1798719764213	{"played":{"accepted":{"seat":0,"turn":24,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"pins":10}},"event":{"entered":{"seat":0,"turn":24,"fall":{"count":10},"by":0}}}}
01MB60TXNT2HSG91HYEA1RVDTA	34	1798719764215	{"played":{"accepted":{"seat":0,"turn":25,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"pins":1}},"event":{"entered":{"seat":0,"turn":25,"fall":{"count":1},"by":0}}}}
01MB60TXNT2HSG91HYEA1RVDTA	35	1798719764216	{"played":{"accepted":{"seat":0,"turn":26,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"pins":6}},"event":{"entered":{"seat":0,"turn":26,"fall":{"count":6},"by":0}}}}
01MB60TXNT2HSG91HYEA1RVDTA	36	1798719764218	{"played":{"accepted":{"seat":0,"turn":27,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"pins":8}},"event":{"entered":{"seat":0,"turn":27,"fall":{"count":8},"by":0}}}}
01MB60TXNT2HSG91HYEA1RVDTA	37	1798719764220	{"played":{"accepted":{"seat":0,"turn":28,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"pins":1}},"event":{"entered":{"seat":0,"turn":28,"fall":{"count":1},"by":0}}}}
01MB60TXNT2HSG91HYEA1RVDTA	38	1798719764222	{"played":{"accepted":{"seat":1,"turn":9,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"pins":9}},"event":{"entered":{"seat":1,"turn":9,"fall":{"count":9},"by":1}}}}
01MB60TXNT2HSG91HYEA1RVDTA	39	1798719764224	{"played":{"accepted":{"seat":1,"turn":29,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"pins":0}},"event":{"entered":{"seat":1,"turn":29,"fall":{"count":0},"by":1}}}}
01MB60TXNT2HSG91HYEA1RVDTA	40	1798719764227	{"played":{"accepted":{"seat":1,"turn":30,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"pins":5}},"event":{"entered":{"seat":1,"turn":30,"fall":{"count":5},"by":1}}}}
01MB60TXNT2HSG91HYEA1RVDTA	41	1798719764229	{"played":{"accepted":{"seat":1,"turn":31,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"pins":5}},"event":{"entered":{"seat":1,"turn":31,"fall":{"count":5},"by":1}}}}
01MB60TXNT2HSG91HYEA1RVDTA	42	1798719764232	{"played":{"accepted":{"seat":1,"turn":32,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"pins":3}},"event":{"entered":{"seat":1,"turn":32,"fall":{"count":3},"by":1}}}}
01MB60TXNT2HSG91HYEA1RVDTA	43	1798719764235	{"played":{"accepted":{"seat":1,"turn":33,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"pins":5}},"event":{"entered":{"seat":1,"turn":33,"fall":{"count":5},"by":1}}}}
01MB60TXNT2HSG91HYEA1RVDTA	44	1798719764238	{"played":{"accepted":{"seat":1,"turn":34,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"pins":3}},"event":{"entered":{"seat":1,"turn":34,"fall":{"count":3},"by":1}}}}
01MB60TXNT2HSG91HYEA1RVDTA	45	1798719764240	{"played":{"accepted":{"seat":1,"turn":35,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"pins":1}},"event":{"entered":{"seat":1,"turn":35,"fall":{"count":1},"by":1}}}}
01MB60TXNT2HSG91HYEA1RVDTA	46	1798719764242	{"played":{"accepted":{"seat":1,"turn":36,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"pins":6}},"event":{"entered":{"seat":1,"turn":36,"fall":{"count":6},"by":1}}}}
01MB60TXNT2HSG91HYEA1RVDTA	47	1798719764244	{"played":{"accepted":{"seat":1,"turn":37,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"pins":4}},"event":{"entered":{"seat":1,"turn":37,"fall":{"count":4},"by":1}}}}
01MB60TXNT2HSG91HYEA1RVDTA	48	1798719764246	{"played":{"accepted":{"seat":1,"turn":38,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"pins":3}},"event":{"entered":{"seat":1,"turn":38,"fall":{"count":3},"by":1}}}}
01MB60TXNT2HSG91HYEA1RVDTA	49	1798719764249	{"played":{"accepted":{"seat":1,"turn":39,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"pins":7}},"event":{"entered":{"seat":1,"turn":39,"fall":{"count":7},"by":1}}}}
01MB60TXNT2HSG91HYEA1RVDTA	50	1798719764251	{"played":{"accepted":{"seat":1,"turn":40,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"pins":10}},"event":{"entered":{"seat":1,"turn":40,"fall":{"count":10},"by":1}}}}
01MB60TXNT2HSG91HYEA1RVDTA	51	1798719764253	{"played":{"accepted":{"seat":1,"turn":41,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"pins":9}},"event":{"entered":{"seat":1,"turn":41,"fall":{"count":9},"by":1}}}}
01MB60TXNT2HSG91HYEA1RVDTA	52	1798719764255	{"played":{"accepted":{"seat":1,"turn":42,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"pins":1}},"event":{"entered":{"seat":1,"turn":42,"fall":{"count":1},"by":1}}}}
01MB60TXNT2HSG91HYEA1RVDTA	53	1798719764257	{"played":{"accepted":{"seat":1,"turn":43,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"pins":5}},"event":{"entered":{"seat":1,"turn":43,"fall":{"count":5},"by":1}}}}
01MB60TXNT2HSG91HYEA1RVDTA	54	1798719764259	{"played":{"accepted":{"seat":1,"turn":44,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"pins":3}},"event":{"entered":{"seat":1,"turn":44,"fall":{"count":3},"by":1}}}}
01MB60TXNT2HSG91HYEA1RVDTA	55	1798719764261	{"played":{"accepted":{"seat":1,"turn":45,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"pins":6}},"event":{"entered":{"seat":1,"turn":45,"fall":{"count":6},"by":1}}}}
01MB60TXNT2HSG91HYEA1RVDTA	56	1798719764263	{"played":{"accepted":{"seat":1,"turn":46,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"pins":3}},"event":{"entered":{"seat":1,"turn":46,"fall":{"count":3},"by":1}}}}
01MB60TXNT2HSG91HYEA1RVDTA	57	1798719764265	{"played":{"accepted":{"seat":2,"turn":10,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"pins":5}},"event":{"entered":{"seat":2,"turn":10,"fall":{"count":5},"by":0}}}}
01MB60TXNT2HSG91HYEA1RVDTA	58	1798719764267	{"played":{"accepted":{"seat":2,"turn":47,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"pins":3}},"event":{"entered":{"seat":2,"turn":47,"fall":{"count":3},"by":0}}}}
01MB60TXNT2HSG91HYEA1RVDTA	59	1798719764269	{"played":{"accepted":{"seat":2,"turn":48,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"pins":6}},"event":{"entered":{"seat":2,"turn":48,"fall":{"count":6},"by":0}}}}
01MB60TXNT2HSG91HYEA1RVDTA	60	1798719764271	{"played":{"accepted":{"seat":2,"turn":49,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"pins":0}},"event":{"entered":{"seat":2,"turn":49,"fall":{"count":0},"by":0}}}}
01MB60TXNT2HSG91HYEA1RVDTA	61	1798719764274	{"played":{"accepted":{"seat":2,"turn":50,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"pins":2}},"event":{"entered":{"seat":2,"turn":50,"fall":{"count":2},"by":0}}}}
01MB60TXNT2HSG91HYEA1RVDTA	62	1798719764277	{"played":{"accepted":{"seat":2,"turn":51,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"pins":3}},"event":{"entered":{"seat":2,"turn":51,"fall":{"count":3},"by":0}}}}
01MB60TXNT2HSG91HYEA1RVDTA	63	1798719764279	{"played":{"accepted":{"seat":2,"turn":52,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"pins":4}},"event":{"entered":{"seat":2,"turn":52,"fall":{"count":4},"by":0}}}}
01MB60TXNT2HSG91HYEA1RVDTA	64	1798719764282	{"played":{"accepted":{"seat":2,"turn":53,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"pins":2}},"event":{"entered":{"seat":2,"turn":53,"fall":{"count":2},"by":0}}}}
01MB60TXNT2HSG91HYEA1RVDTA	65	1798719764284	{"played":{"accepted":{"seat":2,"turn":54,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"pins":2}},"event":{"entered":{"seat":2,"turn":54,"fall":{"count":2},"by":0}}}}
01MB60TXNT2HSG91HYEA1RVDTA	66	1798719764286	{"played":{"accepted":{"seat":2,"turn":55,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"pins":5}},"event":{"entered":{"seat":2,"turn":55,"fall":{"count":5},"by":0}}}}
01MB60TXNT2HSG91HYEA1RVDTA	67	1798719764288	{"played":{"accepted":{"seat":2,"turn":56,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"pins":3}},"event":{"entered":{"seat":2,"turn":56,"fall":{"count":3},"by":0}}}}
01MB60TXNT2HSG91HYEA1RVDTA	68	1798719764291	{"played":{"accepted":{"seat":2,"turn":57,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"pins":7}},"event":{"entered":{"seat":2,"turn":57,"fall":{"count":7},"by":0}}}}
01MB60TXNT2HSG91HYEA1RVDTA	69	1798719764293	{"played":{"accepted":{"seat":2,"turn":58,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"pins":7}},"event":{"entered":{"seat":2,"turn":58,"fall":{"count":7},"by":0}}}}
01MB60TXNT2HSG91HYEA1RVDTA	70	1798719764295	{"played":{"accepted":{"seat":2,"turn":59,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"pins":0}},"event":{"entered":{"seat":2,"turn":59,"fall":{"count":0},"by":0}}}}
01MB60TXNT2HSG91HYEA1RVDTA	71	1798719764297	{"played":{"accepted":{"seat":2,"turn":60,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"pins":6}},"event":{"entered":{"seat":2,"turn":60,"fall":{"count":6},"by":0}}}}
01MB60TXNT2HSG91HYEA1RVDTA	72	1798719764300	{"played":{"accepted":{"seat":2,"turn":61,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"pins":1}},"event":{"entered":{"seat":2,"turn":61,"fall":{"count":1},"by":0}}}}
01MB60TXNT2HSG91HYEA1RVDTA	73	1798719764302	{"played":{"accepted":{"seat":2,"turn":62,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"pins":2}},"event":{"entered":{"seat":2,"turn":62,"fall":{"count":2},"by":0}}}}
01MB60TXNT2HSG91HYEA1RVDTA	74	1798719764304	{"played":{"accepted":{"seat":2,"turn":63,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"pins":8}},"event":{"entered":{"seat":2,"turn":63,"fall":{"count":8},"by":0}}}}
01MB60TXNT2HSG91HYEA1RVDTA	75	1798719764307	{"played":{"accepted":{"seat":2,"turn":64,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"pins":5}},"event":{"entered":{"seat":2,"turn":64,"fall":{"count":5},"by":0}}}}
01MB60TXNT2HSG91HYEA1RVDTA	76	1798719764312	{"asked_rematch":{"player":"01MB60TN81VE42BEME0AMTXAWA","same_hand":false}}
01MB60TXNT2HSG91HYEA1RVDTA	77	1798719764314	{"asked_rematch":{"player":"01MB60TN83G4V4V49XG8FCHK63","same_hand":false}}
01MB60TYV7P4941VA3NKTV3RS6	3	1798719765351	{"started":{"room":{"format":2,"settings":{"id":"01MB60TYV4K8STMTA05689G4VM","code":"KJCZ","game":"liars-dice","private":false,"quick":false,"options":{},"turn_seconds":null},"owner":"01MB60TN81VE42BEME0AMTXAWA","capacity":2,"seats":[{"player":"01MB60TN81VE42BEME0AMTXAWA"},{"player":"01MB60TN83G4V4V49XG8FCHK63"}],"keys":[],"matches":1,"previous":null,"wins":[0,0],"draws":0,"discipline":{"organiser":"01MB60TN81VE42BEME0AMTXAWA","removed":[],"muted":[]}},"id":"01MB60TYV7P4941VA3NKTV3RS6","first_turn":1,"replayed":false,"setup":{"setup":{"version":1,"seats":2,"first":0,"options":{"dice":5}},"drawn":[0,3,4,2,4,2,2,3,1,3]}}}
01MB60TYV7P4941VA3NKTV3RS6	4	1798719765353	{"muted":{"player":"01MB60TN856N620N880A59G6X6","muted":true}}
01MB60TYV7P4941VA3NKTV3RS6	5	1798719765355	{"played":{"accepted":{"seat":0,"turn":1,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"bid":{"count":1,"face":3}}},"event":{"acted":{"seat":0,"action":{"bid":{"count":1,"face":3}}}}}}
01MB60TYV7P4941VA3NKTV3RS6	6	1798719765357	{"played":{"accepted":{"seat":1,"turn":2,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"bid":{"count":3,"face":4}}},"event":{"acted":{"seat":1,"action":{"bid":{"count":3,"face":4}}}}}}
01MB60TXTTBMWGEYFK8YF6F6QZ	78	1798719764314	{"started":{"room":{"format":2,"settings":{"id":"01MB60TXNQ212VGTNJ5N1MGZ2F","code":"NNGX","game":"bowling","private":false,"quick":false,"options":{"mode":"scorekeeper"},"turn_seconds":null},"owner":"01MB60TN81VE42BEME0AMTXAWA","capacity":6,"seats":[{"player":"01MB60TN81VE42BEME0AMTXAWA"},{"player":"01MB60TN83G4V4V49XG8FCHK63"},{"guest":{"id":"01MB60TXP3RPHJY7EFHP4EGB47","host":"01MB60TN81VE42BEME0AMTXAWA"}},{"guest":{"id":"01MB60TXNZB8FZ66RGPDD6TEGD","host":"01MB60TN81VE42BEME0AMTXAWA"}}],"keys":[["01MB60TN81VE42BEME0AMTXAWA","Gren"],["01MB60TN81VE42BEME0AMTXAWA","Tom"],["01MB60TN81VE42BEME0AMTXAWA","Uma"]],"matches":2,"previous":{"id":"01MB60TXNT2HSG91HYEA1RVDTA","last":[{"seat":0,"turn":28,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"pins":1}},{"seat":1,"turn":46,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"pins":3}},{"seat":2,"turn":64,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"pins":5}}]},"wins":[0,1,0,0],"draws":0,"discipline":{"organiser":"01MB60TN81VE42BEME0AMTXAWA","removed":[],"muted":["01MB60TN856N620N880A59G6X6"]},"series":[{"id":"01MB60TXNT2HSG91HYEA1RVDTA","scores":[["01MB60TN81VE42BEME0AMTXAWA",{"points":81,"game":81,"scratch":81}],["01MB60TN83G4V4V49XG8FCHK63",{"points":119,"game":119,"scratch":119}],["01MB60TXP3RPHJY7EFHP4EGB47",{"points":113,"game":93,"scratch":93}],["01MB60TXNZB8FZ66RGPDD6TEGD",{"points":0,"scratch":0}]]}]},"id":"01MB60TXTTBMWGEYFK8YF6F6QZ","first_turn":65,"replayed":false,"setup":{"oil":null,"handicaps":[0,0,20,0]}}}
01MB60TXTTBMWGEYFK8YF6F6QZ	79	1798719764316	{"played":{"accepted":{"seat":0,"turn":65,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"pins":10}},"event":{"entered":{"seat":0,"turn":65,"fall":{"count":10},"by":0}}}}
01MB60TXTYQA3VCW0BVXFG5YP4	1	1798719764318	{"opened":{"format":2,"settings":{"id":"01MB60TXTYQA3VCW0BVXFG5YP4","code":"CJDJ","game":"words","private":false,"quick":false,"options":{"pause_seconds":1,"rounds":2},"turn_seconds":null},"owner":"01MB60TN81VE42BEME0AMTXAWA","capacity":2,"seats":[{"player":"01MB60TN81VE42BEME0AMTXAWA"}],"keys":[],"matches":0,"previous":null,"wins":[],"draws":0,"discipline":{"organiser":"01MB60TN81VE42BEME0AMTXAWA","removed":[],"muted":[]}}}
01MB60TXTYQA3VCW0BVXFG5YP4	2	1798719764323	{"seated":{"occupant":{"player":"01MB60TN83G4V4V49XG8FCHK63"},"key":null}}
01MB60TXV3V7N15PJZRSH7GYNM	3	1798719764323	{"started":{"room":{"format":2,"settings":{"id":"01MB60TXTYQA3VCW0BVXFG5YP4","code":"CJDJ","game":"words","private":false,"quick":false,"options":{"pause_seconds":1,"rounds":2},"turn_seconds":null},"owner":"01MB60TN81VE42BEME0AMTXAWA","capacity":2,"seats":[{"player":"01MB60TN81VE42BEME0AMTXAWA"},{"player":"01MB60TN83G4V4V49XG8FCHK63"}],"keys":[],"matches":1,"previous":null,"wins":[0,0],"draws":0,"discipline":{"organiser":"01MB60TN81VE42BEME0AMTXAWA","removed":[],"muted":[]}},"id":"01MB60TXV3V7N15PJZRSH7GYNM","first_turn":1,"replayed":false,"setup":{"rounds":2,"hand_size":7,"again":[],"pause_seconds":1}}}
01MB60TXV3V7N15PJZRSH7GYNM	4	1798719764323	{"advanced":{"dealt":{"hand":"kyeuxjc","best":[{"word":"jk","score":26},{"word":"ex","score":18},{"word":"cy","score":14}]}}}
01MB60TXV3V7N15PJZRSH7GYNM	5	1798719764326	{"muted":{"player":"01MB60TN856N620N880A59G6X6","muted":true}}
01MB60TXV3V7N15PJZRSH7GYNM	6	1798719764328	{"played":{"accepted":{"seat":0,"turn":1,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"word":"ky"}},"event":{"spelled":{"seat":0,"word":{"word":"ky","score":18}}}}}
01MB60TXV3V7N15PJZRSH7GYNM	7	1798719764330	{"played":{"accepted":{"seat":0,"turn":3,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"word":"eu"}},"event":{"spelled":{"seat":0,"word":{"word":"eu","score":4}}}}}
01MB60TXV3V7N15PJZRSH7GYNM	8	1798719764331	{"played":{"accepted":{"seat":0,"turn":4,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"word":"xj"}},"event":{"spelled":{"seat":0,"word":{"word":"xj","score":32}}}}}
01MB60TXV3V7N15PJZRSH7GYNM	9	1798719764333	{"played":{"accepted":{"seat":0,"turn":5,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"done":true}},"event":{"ended":{"seat":0,"timed_out":false}}}}
01MB60TXV3V7N15PJZRSH7GYNM	10	1798719764334	{"played":{"accepted":{"seat":1,"turn":2,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"word":"ky"}},"event":{"spelled":{"seat":1,"word":{"word":"ky","score":18}}}}}
01MB60TXV3V7N15PJZRSH7GYNM	11	1798719764336	{"played":{"accepted":{"seat":1,"turn":6,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"done":true}},"event":{"ended":{"seat":1,"timed_out":false}}}}
01MB60TXV3V7N15PJZRSH7GYNM	12	1798719765337	{"advanced":{"dealt":{"hand":"qizoceq","best":[{"word":"cz","score":26},{"word":"eq","score":22},{"word":"iq","score":22}]}}}
01MB60TXV3V7N15PJZRSH7GYNM	13	1798719765339	{"played":{"accepted":{"seat":0,"turn":7,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"done":true}},"event":{"ended":{"seat":0,"timed_out":false}}}}
01MB60TXV3V7N15PJZRSH7GYNM	14	1798719765341	{"played":{"accepted":{"seat":1,"turn":8,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"word":"qi"}},"event":{"spelled":{"seat":1,"word":{"word":"qi","score":22}}}}}
01MB60TXV3V7N15PJZRSH7GYNM	15	1798719765343	{"played":{"accepted":{"seat":1,"turn":9,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"done":true}},"event":{"ended":{"seat":1,"timed_out":false}}}}
01MB60TXV3V7N15PJZRSH7GYNM	16	1798719765345	{"asked_rematch":{"player":"01MB60TN81VE42BEME0AMTXAWA","same_hand":false}}
01MB60TXV3V7N15PJZRSH7GYNM	17	1798719765346	{"asked_rematch":{"player":"01MB60TN83G4V4V49XG8FCHK63","same_hand":false}}
01MB60TYV2C6PT5S9QB8A3YCA2	18	1798719765346	{"started":{"room":{"format":2,"settings":{"id":"01MB60TXTYQA3VCW0BVXFG5YP4","code":"CJDJ","game":"words","private":false,"quick":false,"options":{"pause_seconds":1,"rounds":2},"turn_seconds":null},"owner":"01MB60TN81VE42BEME0AMTXAWA","capacity":2,"seats":[{"player":"01MB60TN81VE42BEME0AMTXAWA"},{"player":"01MB60TN83G4V4V49XG8FCHK63"}],"keys":[],"matches":2,"previous":{"id":"01MB60TXV3V7N15PJZRSH7GYNM","last":[{"seat":0,"turn":7,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"done":true}},{"seat":1,"turn":9,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"done":true}}]},"wins":[1,0],"draws":0,"discipline":{"organiser":"01MB60TN81VE42BEME0AMTXAWA","removed":[],"muted":["01MB60TN856N620N880A59G6X6"]}},"id":"01MB60TYV2C6PT5S9QB8A3YCA2","first_turn":10,"replayed":false,"setup":{"rounds":2,"hand_size":7,"again":[],"pause_seconds":1}}}
01MB60TYV2C6PT5S9QB8A3YCA2	19	1798719765346	{"advanced":{"dealt":{"hand":"yotyoke","best":[{"word":"ky","score":18},{"word":"ey","score":10},{"word":"oo","score":4}]}}}
01MB60TYV2C6PT5S9QB8A3YCA2	20	1798719765347	{"played":{"accepted":{"seat":0,"turn":10,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"done":true}},"event":{"ended":{"seat":0,"timed_out":false}}}}
01MB60TYV4K8STMTA05689G4VM	1	1798719765348	{"opened":{"format":2,"settings":{"id":"01MB60TYV4K8STMTA05689G4VM","code":"KJCZ","game":"liars-dice","private":false,"quick":false,"options":{},"turn_seconds":null},"owner":"01MB60TN81VE42BEME0AMTXAWA","capacity":2,"seats":[{"player":"01MB60TN81VE42BEME0AMTXAWA"}],"keys":[],"matches":0,"previous":null,"wins":[],"draws":0,"discipline":{"organiser":"01MB60TN81VE42BEME0AMTXAWA","removed":[],"muted":[]}}}
01MB60TYV4K8STMTA05689G4VM	2	1798719765351	{"seated":{"occupant":{"player":"01MB60TN83G4V4V49XG8FCHK63"},"key":null}}
01MB60TYV7P4941VA3NKTV3RS6	7	1798719765358	{"played":{"accepted":{"seat":0,"turn":3,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"bid":{"count":4,"face":6}}},"event":{"acted":{"seat":0,"action":{"bid":{"count":4,"face":6}}}}}}
01MB60TYV7P4941VA3NKTV3RS6	8	1798719765360	{"played":{"accepted":{"seat":1,"turn":4,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"bid":{"count":5,"face":2}}},"event":{"acted":{"seat":1,"action":{"bid":{"count":5,"face":2}}}}}}
01MB60TYV7P4941VA3NKTV3RS6	9	1798719765362	{"played":{"accepted":{"seat":0,"turn":5,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"bid":{"count":6,"face":2}}},"event":{"acted":{"seat":0,"action":{"bid":{"count":6,"face":2}}}}}}
01MB60TYV7P4941VA3NKTV3RS6	10	1798719765364	{"played":{"accepted":{"seat":1,"turn":6,"by":"01MB60TN83G4V4V49XG8FCHK63","action":"call"},"event":{"acted":{"seat":1,"action":"call","drawn":[4,4,2,2,0,5,4,2,0]}}}}
01MB60TYV7P4941VA3NKTV3RS6	11	1798719765366	{"played":{"accepted":{"seat":0,"turn":7,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"bid":{"count":3,"face":2}}},"event":{"acted":{"seat":0,"action":{"bid":{"count":3,"face":2}}}}}}
01MB60TYV7P4941VA3NKTV3RS6	12	1798719765368	{"played":{"accepted":{"seat":1,"turn":8,"by":"01MB60TN83G4V4V49XG8FCHK63","action":"call"},"event":{"acted":{"seat":1,"action":"call","drawn":[2,4,4,2,0,2,2,5]}}}}
01MB60TYV7P4941VA3NKTV3RS6	13	1798719765370	{"played":{"accepted":{"seat":0,"turn":9,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"bid":{"count":1,"face":4}}},"event":{"acted":{"seat":0,"action":{"bid":{"count":1,"face":4}}}}}}
01MB60TYV7P4941VA3NKTV3RS6	14	1798719765372	{"played":{"accepted":{"seat":1,"turn":10,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"bid":{"count":2,"face":6}}},"event":{"acted":{"seat":1,"action":{"bid":{"count":2,"face":6}}}}}}
01MB60TYV7P4941VA3NKTV3RS6	15	1798719765374	{"played":{"accepted":{"seat":0,"turn":11,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"bid":{"count":3,"face":6}}},"event":{"acted":{"seat":0,"action":{"bid":{"count":3,"face":6}}}}}}
01MB60TYV7P4941VA3NKTV3RS6	16	1798719765376	{"played":{"accepted":{"seat":1,"turn":12,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"bid":{"count":5,"face":4}}},"event":{"acted":{"seat":1,"action":{"bid":{"count":5,"face":4}}}}}}
01MB60TYV7P4941VA3NKTV3RS6	17	1798719765378	{"played":{"accepted":{"seat":0,"turn":13,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"bid":{"count":6,"face":6}}},"event":{"acted":{"seat":0,"action":{"bid":{"count":6,"face":6}}}}}}
01MB60TYV7P4941VA3NKTV3RS6	18	1798719765380	{"played":{"accepted":{"seat":1,"turn":14,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"bid":{"count":8,"face":4}}},"event":{"acted":{"seat":1,"action":{"bid":{"count":8,"face":4}}}}}}
01MB60TYV7P4941VA3NKTV3RS6	19	1798719765382	{"played":{"accepted":{"seat":0,"turn":15,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"bid":{"count":8,"face":6}}},"event":{"acted":{"seat":0,"action":{"bid":{"count":8,"face":6}}}}}}
01MB60TYV7P4941VA3NKTV3RS6	20	1798719765384	{"played":{"accepted":{"seat":1,"turn":16,"by":"01MB60TN83G4V4V49XG8FCHK63","action":"call"},"event":{"acted":{"seat":1,"action":"call","drawn":[3,1,2,3,5,4,4]}}}}
01MB60TYV7P4941VA3NKTV3RS6	21	1798719765386	{"played":{"accepted":{"seat":0,"turn":17,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"bid":{"count":1,"face":4}}},"event":{"acted":{"seat":0,"action":{"bid":{"count":1,"face":4}}}}}}
01MB60TYV7P4941VA3NKTV3RS6	22	1798719765388	{"played":{"accepted":{"seat":1,"turn":18,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"bid":{"count":3,"face":2}}},"event":{"acted":{"seat":1,"action":{"bid":{"count":3,"face":2}}}}}}
01MB60TYV7P4941VA3NKTV3RS6	23	1798719765390	{"played":{"accepted":{"seat":0,"turn":19,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"bid":{"count":3,"face":6}}},"event":{"acted":{"seat":0,"action":{"bid":{"count":3,"face":6}}}}}}
01MB60TYV7P4941VA3NKTV3RS6	24	1798719765392	{"played":{"accepted":{"seat":1,"turn":20,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"bid":{"count":4,"face":2}}},"event":{"acted":{"seat":1,"action":{"bid":{"count":4,"face":2}}}}}}
01MB60TYV7P4941VA3NKTV3RS6	25	1798719765393	{"played":{"accepted":{"seat":0,"turn":21,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"bid":{"count":5,"face":2}}},"event":{"acted":{"seat":0,"action":{"bid":{"count":5,"face":2}}}}}}
01MB60TYV7P4941VA3NKTV3RS6	26	1798719765396	{"played":{"accepted":{"seat":1,"turn":22,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"bid":{"count":6,"face":4}}},"event":{"acted":{"seat":1,"action":{"bid":{"count":6,"face":4}}}}}}
01MB60TYV7P4941VA3NKTV3RS6	27	1798719765399	{"played":{"accepted":{"seat":0,"turn":23,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"bid":{"count":7,"face":5}}},"event":{"acted":{"seat":0,"action":{"bid":{"count":7,"face":5}}}}}}
01MB60TYV7P4941VA3NKTV3RS6	28	1798719765401	{"played":{"accepted":{"seat":1,"turn":24,"by":"01MB60TN83G4V4V49XG8FCHK63","action":"call"},"event":{"acted":{"seat":1,"action":"call","drawn":[1,4,5,4,4,0]}}}}
01MB60TYV7P4941VA3NKTV3RS6	29	1798719765403	{"played":{"accepted":{"seat":0,"turn":25,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"bid":{"count":1,"face":2}}},"event":{"acted":{"seat":0,"action":{"bid":{"count":1,"face":2}}}}}}
01MB60TYV7P4941VA3NKTV3RS6	30	1798719765405	{"played":{"accepted":{"seat":1,"turn":26,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"bid":{"count":2,"face":2}}},"event":{"acted":{"seat":1,"action":{"bid":{"count":2,"face":2}}}}}}
01MB60TYV7P4941VA3NKTV3RS6	31	1798719765408	{"played":{"accepted":{"seat":0,"turn":27,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"bid":{"count":3,"face":5}}},"event":{"acted":{"seat":0,"action":{"bid":{"count":3,"face":5}}}}}}
01MB60TYV7P4941VA3NKTV3RS6	32	1798719765411	{"played":{"accepted":{"seat":1,"turn":28,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"bid":{"count":5,"face":2}}},"event":{"acted":{"seat":1,"action":{"bid":{"count":5,"face":2}}}}}}
01MB60TYV7P4941VA3NKTV3RS6	33	1798719765414	{"played":{"accepted":{"seat":0,"turn":29,"by":"01MB60TN81VE42BEME0AMTXAWA","action":"call"},"event":{"acted":{"seat":0,"action":"call","drawn":[5,0,1,2,2]}}}}
01MB60TYV7P4941VA3NKTV3RS6	34	1798719765418	{"played":{"accepted":{"seat":1,"turn":30,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"bid":{"count":2,"face":5}}},"event":{"acted":{"seat":1,"action":{"bid":{"count":2,"face":5}}}}}}
01MB60TYV7P4941VA3NKTV3RS6	35	1798719765420	{"played":{"accepted":{"seat":0,"turn":31,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"bid":{"count":3,"face":3}}},"event":{"acted":{"seat":0,"action":{"bid":{"count":3,"face":3}}}}}}
01MB60TYV7P4941VA3NKTV3RS6	36	1798719765422	{"played":{"accepted":{"seat":1,"turn":32,"by":"01MB60TN83G4V4V49XG8FCHK63","action":"call"},"event":{"acted":{"seat":1,"action":"call","drawn":[4,4,1,0]}}}}
01MB60TYV7P4941VA3NKTV3RS6	37	1798719765424	{"played":{"accepted":{"seat":1,"turn":33,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"bid":{"count":2,"face":4}}},"event":{"acted":{"seat":1,"action":{"bid":{"count":2,"face":4}}}}}}
01MB60TYV7P4941VA3NKTV3RS6	38	1798719765426	{"played":{"accepted":{"seat":0,"turn":34,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"bid":{"count":4,"face":3}}},"event":{"acted":{"seat":0,"action":{"bid":{"count":4,"face":3}}}}}}
01MB60TYV7P4941VA3NKTV3RS6	39	1798719765427	{"played":{"accepted":{"seat":1,"turn":35,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"bid":{"count":4,"face":5}}},"event":{"acted":{"seat":1,"action":{"bid":{"count":4,"face":5}}}}}}
01MB60TYV7P4941VA3NKTV3RS6	40	1798719765429	{"played":{"accepted":{"seat":0,"turn":36,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"bid":{"count":4,"face":6}}},"event":{"acted":{"seat":0,"action":{"bid":{"count":4,"face":6}}}}}}
01MB60TYV7P4941VA3NKTV3RS6	41	1798719765431	{"played":{"accepted":{"seat":1,"turn":37,"by":"01MB60TN83G4V4V49XG8FCHK63","action":"call"},"event":{"acted":{"seat":1,"action":"call","drawn":[5,0,4]}}}}
01MB60TYV7P4941VA3NKTV3RS6	42	1798719765433	{"asked_rematch":{"player":"01MB60TN81VE42BEME0AMTXAWA","same_hand":false}}
01MB60TYV7P4941VA3NKTV3RS6	43	1798719765434	{"asked_rematch":{"player":"01MB60TN83G4V4V49XG8FCHK63","same_hand":false}}
01MB60TYXT2CZ7HQ2AA4K4TVHH	44	1798719765434	{"started":{"room":{"format":2,"settings":{"id":"01MB60TYV4K8STMTA05689G4VM","code":"KJCZ","game":"liars-dice","private":false,"quick":false,"options":{},"turn_seconds":null},"owner":"01MB60TN81VE42BEME0AMTXAWA","capacity":2,"seats":[{"player":"01MB60TN81VE42BEME0AMTXAWA"},{"player":"01MB60TN83G4V4V49XG8FCHK63"}],"keys":[],"matches":2,"previous":{"id":"01MB60TYV7P4941VA3NKTV3RS6","last":[{"seat":0,"turn":36,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"bid":{"count":4,"face":6}}},{"seat":1,"turn":37,"by":"01MB60TN83G4V4V49XG8FCHK63","action":"call"}]},"wins":[0,1],"draws":0,"discipline":{"organiser":"01MB60TN81VE42BEME0AMTXAWA","removed":[],"muted":["01MB60TN856N620N880A59G6X6"]}},"id":"01MB60TYXT2CZ7HQ2AA4K4TVHH","first_turn":38,"replayed":false,"setup":{"setup":{"version":1,"seats":2,"first":1,"options":{"dice":5}},"drawn":[2,1,0,5,0,2,3,3,3,0]}}}
01MB60TYXT2CZ7HQ2AA4K4TVHH	45	1798719765436	{"played":{"accepted":{"seat":1,"turn":38,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"bid":{"count":1,"face":2}}},"event":{"acted":{"seat":1,"action":{"bid":{"count":1,"face":2}}}}}}
01MB60TYYMW1QBTTMX4WPPWSTR	1	1798719765460	{"opened":{"format":2,"settings":{"id":"01MB60TYYMW1QBTTMX4WPPWSTR","code":"MHBR","game":"words","private":false,"quick":false,"options":{"rounds":1},"turn_seconds":3600,"fast_bots":true,"assignment":{"tournament":"01MB60TYXXMSBEE4V4TDQ8H6Q0","code":"PSNQ","round":1,"seats":[{"player":"01MB60TN81VE42BEME0AMTXAWA"},{"bot":{"skill":"easy","number":1,"stands_in_for":null}},{"player":"01MB60TN83G4V4V49XG8FCHK63"}],"format":{"heats":{"rounds":1,"seats":4}},"matches":1,"show_up_seconds":3600,"pause_seconds":0,"seed":3452212645032585544}},"owner":null,"capacity":3,"seats":[{"player":"01MB60TN81VE42BEME0AMTXAWA"},{"bot":{"skill":"easy","number":1,"stands_in_for":null}},{"player":"01MB60TN83G4V4V49XG8FCHK63"}],"keys":[],"matches":0,"previous":null,"wins":[],"draws":0}}
01MB60TYYMW1QBTTMX4WPPWSTR	2	1798719765944	{"arrived":{"player":"01MB60TN81VE42BEME0AMTXAWA"}}
01MB60TYYMW1QBTTMX4WPPWSTR	3	1798719765946	{"arrived":{"player":"01MB60TN83G4V4V49XG8FCHK63"}}
01MB60TZDTDQ3VXWYM0QVT3YZB	4	1798719765946	{"started":{"room":{"format":2,"settings":{"id":"01MB60TYYMW1QBTTMX4WPPWSTR","code":"MHBR","game":"words","private":false,"quick":false,"options":{"rounds":1},"turn_seconds":3600,"fast_bots":true,"assignment":{"tournament":"01MB60TYXXMSBEE4V4TDQ8H6Q0","code":"PSNQ","round":1,"seats":[{"player":"01MB60TN81VE42BEME0AMTXAWA"},{"bot":{"skill":"easy","number":1,"stands_in_for":null}},{"player":"01MB60TN83G4V4V49XG8FCHK63"}],"format":{"heats":{"rounds":1,"seats":4}},"matches":1,"show_up_seconds":3600,"pause_seconds":0,"seed":3452212645032585544}},"owner":null,"capacity":3,"seats":[{"player":"01MB60TN81VE42BEME0AMTXAWA"},{"bot":{"skill":"easy","number":1,"stands_in_for":null}},{"player":"01MB60TN83G4V4V49XG8FCHK63"}],"keys":[],"matches":1,"previous":null,"wins":[0,0,0],"draws":0,"scores":[null,null,null]},"id":"01MB60TZDTDQ3VXWYM0QVT3YZB","first_turn":1,"replayed":false,"setup":{"rounds":1,"hand_size":7,"again":[]}}}
01MB60TZDTDQ3VXWYM0QVT3YZB	5	1798719765946	{"advanced":{"dealt":{"hand":"cwtbaua","best":[{"word":"bc","score":12},{"word":"aw","score":10},{"word":"at","score":4}]}}}
01MB60TZDTDQ3VXWYM0QVT3YZB	6	1798719765948	{"played":{"accepted":{"seat":1,"turn":2,"by":null,"action":{"word":"at"}},"event":{"spelled":{"seat":1,"word":{"word":"at","score":4}}}}}
01MB60TZDTDQ3VXWYM0QVT3YZB	7	1798719765949	{"played":{"accepted":{"seat":1,"turn":4,"by":null,"action":{"done":true}},"event":{"ended":{"seat":1,"timed_out":false}}}}
01MB60TZDTDQ3VXWYM0QVT3YZB	8	1798719765949	{"played":{"accepted":{"seat":0,"turn":1,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"word":"cw"}},"event":{"spelled":{"seat":0,"word":{"word":"cw","score":14}}}}}
01MB60TZDTDQ3VXWYM0QVT3YZB	9	1798719765951	{"played":{"accepted":{"seat":0,"turn":5,"by":"01MB60TN81VE42BEME0AMTXAWA","action":{"done":true}},"event":{"ended":{"seat":0,"timed_out":false}}}}
01MB60TZDTDQ3VXWYM0QVT3YZB	10	1798719765953	{"played":{"accepted":{"seat":2,"turn":3,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"done":true}},"event":{"ended":{"seat":2,"timed_out":false}}}}
01MB60TZDTDQ3VXWYM0QVT3YZB	11	1798719766445	"revealed"
01MB60V0DCPGKNCCSJMYG2D067	4	1798719766956	{"started":{"room":{"format":2,"settings":{"id":"01MB60TZXPJPYTC240BA5QXE43","code":"QDTB","game":"tic-tac-toe","private":false,"quick":false,"options":{},"turn_seconds":3600,"fast_bots":true,"assignment":{"tournament":"01MB60TYY0QZSWS46TDDTBWWEA","code":"QBDZ","round":1,"seats":[{"player":"01MB60TN83G4V4V49XG8FCHK63"},{"player":"01MB60TN81VE42BEME0AMTXAWA"}],"format":"knockout","matches":1,"show_up_seconds":3600,"pause_seconds":0,"seed":null}},"owner":null,"capacity":2,"seats":[{"player":"01MB60TN83G4V4V49XG8FCHK63"},{"player":"01MB60TN81VE42BEME0AMTXAWA"}],"keys":[],"matches":1,"previous":null,"wins":[0,0],"draws":0},"id":"01MB60V0DCPGKNCCSJMYG2D067","first_turn":1,"replayed":false,"setup":{"first":0}}}
01MB60V0DCPGKNCCSJMYG2D067	5	1798719766958	{"played":{"accepted":{"seat":0,"turn":1,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"row":0,"col":2}},"event":{"square":2}}}
01MB60V0DCPGKNCCSJMYG2D067	6	1798719766962	"abandoned"
01MB60V0DCPGKNCCSJMYG2D067	7	1798719766962	"closed"
01MB60V0X4CA55WQ31J0KSEGPW	1	1798719767460	{"opened":{"format":2,"settings":{"id":"01MB60V0X4CA55WQ31J0KSEGPW","code":"WXWQ","game":"liars-dice","private":false,"quick":false,"options":{},"turn_seconds":3600,"fast_bots":true,"assignment":{"tournament":"01MB60TYY34AMGK2JK2S9J2G32","code":"ZRCF","round":1,"seats":[{"player":"01MB60TN83G4V4V49XG8FCHK63"},{"player":"01MB60TN81VE42BEME0AMTXAWA"}],"format":{"swiss":{"rounds":null}},"matches":1,"show_up_seconds":3600,"pause_seconds":0,"seed":null}},"owner":null,"capacity":2,"seats":[{"player":"01MB60TN83G4V4V49XG8FCHK63"},{"player":"01MB60TN81VE42BEME0AMTXAWA"}],"keys":[],"matches":0,"previous":null,"wins":[],"draws":0}}
01MB60V0X4CA55WQ31J0KSEGPW	2	1798719767961	{"arrived":{"player":"01MB60TN81VE42BEME0AMTXAWA"}}
01MB60V0X4CA55WQ31J0KSEGPW	3	1798719767963	{"arrived":{"player":"01MB60TN83G4V4V49XG8FCHK63"}}
01MB60V1CVNENSYTTP41AV5VQ0	4	1798719767963	{"started":{"room":{"format":2,"settings":{"id":"01MB60V0X4CA55WQ31J0KSEGPW","code":"WXWQ","game":"liars-dice","private":false,"quick":false,"options":{},"turn_seconds":3600,"fast_bots":true,"assignment":{"tournament":"01MB60TYY34AMGK2JK2S9J2G32","code":"ZRCF","round":1,"seats":[{"player":"01MB60TN83G4V4V49XG8FCHK63"},{"player":"01MB60TN81VE42BEME0AMTXAWA"}],"format":{"swiss":{"rounds":null}},"matches":1,"show_up_seconds":3600,"pause_seconds":0,"seed":null}},"owner":null,"capacity":2,"seats":[{"player":"01MB60TN83G4V4V49XG8FCHK63"},{"player":"01MB60TN81VE42BEME0AMTXAWA"}],"keys":[],"matches":1,"previous":null,"wins":[0,0],"draws":0},"id":"01MB60V1CVNENSYTTP41AV5VQ0","first_turn":1,"replayed":false,"setup":{"setup":{"version":1,"seats":2,"first":0,"options":{"dice":5}},"drawn":[5,2,0,0,1,4,3,4,5,1]}}}
01MB60V1CVNENSYTTP41AV5VQ0	5	1798719767967	{"played":{"accepted":{"seat":0,"turn":1,"by":"01MB60TN83G4V4V49XG8FCHK63","action":{"bid":{"count":2,"face":6}}},"event":{"acted":{"seat":0,"action":{"bid":{"count":2,"face":6}}}}}}
01MB60V1D1AZBK5GA7EN5Y2889	1	1798719767969	{"opened":{"format":2,"settings":{"id":"01MB60V1D1AZBK5GA7EN5Y2889","code":"PQKW","game":"words","private":false,"quick":false,"options":{},"turn_seconds":null},"owner":"01MB60TN856N620N880A59G6X6","capacity":5,"seats":[{"player":"01MB60TN856N620N880A59G6X6"}],"keys":[],"matches":0,"previous":null,"wins":[],"draws":0,"discipline":{"organiser":"01MB60TN856N620N880A59G6X6","removed":[],"muted":[]}}}
\.
COPY turnhall.fences (room, node, epoch, seq) FROM stdin;
01MB60TN88R1QHA471TS9A5PYH	\N	0	16
01MB60TXHDXTZGEFCK0TYR4MPW	\N	0	14
01MB60TXJ2SA8ZVCPVYPDZVFVB	\N	0	46
01MB60TXNQ212VGTNJ5N1MGZ2F	\N	0	79
01MB60TXTYQA3VCW0BVXFG5YP4	\N	0	20
01MB60TYV4K8STMTA05689G4VM	\N	0	45
01MB60TYYMW1QBTTMX4WPPWSTR	\N	0	11
01MB60V0X4CA55WQ31J0KSEGPW	\N	0	5
01MB60V1D1AZBK5GA7EN5Y2889	\N	0	1
\.
COPY turnhall.matches (number, id, room, game, private, ended_at, result) FROM stdin;
1	01MB60TN8DCJFY13VWQJEQ2R8G	01MB60TN88R1QHA471TS9A5PYH	bowling	t	1798719763996	{"game":"bowling","private":true,"at":1798719763996,"seats":[{"player":"01MB60TN81VE42BEME0AMTXAWA"},{"bot":{"skill":"easy","number":1,"stands_in_for":null}},{"player":"01MB60TN856N620N880A59G6X6"}],"feats":[{"points":0,"scratch":0},{"points":7,"scratch":7},{"points":0,"scratch":0}],"rated":false,"sets_records":false,"ending":{"places":[2,1,3],"cause":"timeout"},"forfeits":["timeout",null,"left"]}
2	01MB60TXHHHWQFQN5PJ17H8X5T	01MB60TXHDXTZGEFCK0TYR4MPW	tic-tac-toe	f	1798719764027	{"game":"tic-tac-toe","private":false,"at":1798719764027,"seats":[{"player":"01MB60TN81VE42BEME0AMTXAWA"},{"player":"01MB60TN83G4V4V49XG8FCHK63"}],"feats":[{},{}],"rated":true,"sets_records":true,"ending":{"places":[2,1],"cause":"played"}}
3	01MB60TXJ6FE2P7S88CJFK9207	01MB60TXJ2SA8ZVCPVYPDZVFVB	bowling	f	1798719764141	{"game":"bowling","private":false,"at":1798719764141,"seats":[{"player":"01MB60TN81VE42BEME0AMTXAWA"},{"player":"01MB60TN83G4V4V49XG8FCHK63"}],"feats":[{"points":136,"game":136,"scratch":136},{"points":104,"game":104,"scratch":104}],"rated":true,"sets_records":true,"ending":{"places":[1,2],"cause":"played"}}
4	01MB60TXNT2HSG91HYEA1RVDTA	01MB60TXNQ212VGTNJ5N1MGZ2F	bowling	f	1798719764307	{"game":"bowling","mode":"scorekeeper","private":false,"at":1798719764307,"seats":[{"player":"01MB60TN81VE42BEME0AMTXAWA"},{"player":"01MB60TN83G4V4V49XG8FCHK63"},{"guest":{"id":"01MB60TXP3RPHJY7EFHP4EGB47","host":"01MB60TN81VE42BEME0AMTXAWA"}},{"guest":{"id":"01MB60TXNZB8FZ66RGPDD6TEGD","host":"01MB60TN81VE42BEME0AMTXAWA"}}],"feats":[{"points":81,"game":81,"scratch":81},{"points":119,"game":119,"scratch":119},{"points":113,"game":93,"scratch":93},{"points":0,"scratch":0}],"rated":false,"sets_records":true,"ending":{"places":[3,1,2,4],"cause":"played"}}
5	01MB60TXV3V7N15PJZRSH7GYNM	01MB60TXTYQA3VCW0BVXFG5YP4	words	f	1798719765343	{"game":"words","private":false,"at":1798719765343,"seats":[{"player":"01MB60TN81VE42BEME0AMTXAWA"},{"player":"01MB60TN83G4V4V49XG8FCHK63"}],"feats":[{"points":54,"best":[32,"xj"]},{"points":40,"best":[22,"qi"]}],"rated":true,"sets_records":true,"ending":{"places":[1,2],"cause":"played"}}
6	01MB60TYV7P4941VA3NKTV3RS6	01MB60TYV4K8STMTA05689G4VM	liars-dice	f	1798719765431	{"game":"liars-dice","private":false,"at":1798719765431,"seats":[{"player":"01MB60TN81VE42BEME0AMTXAWA"},{"player":"01MB60TN83G4V4V49XG8FCHK63"}],"feats":[{},{}],"rated":true,"sets_records":true,"ending":{"places":[2,1],"cause":"played"}}
7	01MB60TZDTDQ3VXWYM0QVT3YZB	01MB60TYYMW1QBTTMX4WPPWSTR	words	f	1798719765953	{"game":"words","private":false,"at":1798719765953,"seats":[{"player":"01MB60TN81VE42BEME0AMTXAWA"},{"bot":{"skill":"easy","number":1,"stands_in_for":null}},{"player":"01MB60TN83G4V4V49XG8FCHK63"}],"feats":[{"points":14,"best":[14,"cw"]},{"points":4,"best":[4,"at"]},{"points":0}],"rated":false,"sets_records":true,"ending":{"places":[1,2,3],"cause":"played"}}
8	01MB60V0DCPGKNCCSJMYG2D067	01MB60TZXPJPYTC240BA5QXE43	tic-tac-toe	f	1798719766962	{"game":"tic-tac-toe","private":false,"at":1798719766962,"seats":[{"player":"01MB60TN83G4V4V49XG8FCHK63"},{"player":"01MB60TN81VE42BEME0AMTXAWA"}],"feats":[{},{}],"rated":false,"sets_records":true,"ending":{"places":[1,1],"cause":"abandoned"}}
\.
COPY turnhall.migrations (number) FROM stdin;
1
2
\.
COPY turnhall.nodes (id, lease_until, contact) FROM stdin;
\.
COPY turnhall.players (id, name, folded, host, banned, name_fixed) FROM stdin;
01MB60TN81VE42BEME0AMTXAWA	Ada	ada	\N	f	f
01MB60TN83G4V4V49XG8FCHK63	Bob 李	bob 李	\N	f	f
01MB60TN856N620N880A59G6X6	Cy	cy	\N	f	f
01MB60TN87AEPB3R6BMMQ50Q54	Dee	dee	\N	t	f
01MB60TXNX9FC0TKYP98Q7G3SX	Gren	gren	01MB60TN81VE42BEME0AMTXAWA	f	f
01MB60TXNZB8FZ66RGPDD6TEGD	Tom	tom	01MB60TN81VE42BEME0AMTXAWA	f	f
01MB60TXP1FNSJHMM56ADKE2QF	Uma	uma	01MB60TN81VE42BEME0AMTXAWA	f	f
01MB60TXP3RPHJY7EFHP4EGB47	Gran	gran	01MB60TN81VE42BEME0AMTXAWA	f	f
\.
COPY turnhall.reports (tournament, room, seq, report) FROM stdin;
01MB60TYY34AMGK2JK2S9J2G32	01MB60V0X4CA55WQ31J0KSEGPW	2	{"arrived":[1]}
01MB60TYY34AMGK2JK2S9J2G32	01MB60V0X4CA55WQ31J0KSEGPW	4	{"latest":"01MB60V1CVNENSYTTP41AV5VQ0"}
\.
COPY turnhall.rooms (id, code, game, quick, creator, key, expires_at, chapter, phase, free, unattended, listed, seats, members) FROM stdin;
01MB60TN88R1QHA471TS9A5PYH	GDHKJHPBTNGHWS	bowling	f	01MB60TN81VE42BEME0AMTXAWA	\N	1798806180000	01MB60TN8DCJFY13VWQJEQ2R8G	finished	2	f	f	[{"player":"01MB60TN81VE42BEME0AMTXAWA"}]	{01MB60TN81VE42BEME0AMTXAWA}
01MB60TXHDXTZGEFCK0TYR4MPW	SDNT	tic-tac-toe	f	01MB60TN81VE42BEME0AMTXAWA	\N	1799324580000	01MB60TXHYS85A2HRNVZC54XBD	playing	0	f	t	[{"player":"01MB60TN81VE42BEME0AMTXAWA"},{"player":"01MB60TN83G4V4V49XG8FCHK63"}]	{01MB60TN81VE42BEME0AMTXAWA,01MB60TN83G4V4V49XG8FCHK63}
01MB60TXJ2SA8ZVCPVYPDZVFVB	HPPS	bowling	f	01MB60TN81VE42BEME0AMTXAWA	\N	1799324580000	01MB60TXNKJ6YD4JTS0J3CET8M	playing	0	f	t	[{"player":"01MB60TN81VE42BEME0AMTXAWA"},{"player":"01MB60TN83G4V4V49XG8FCHK63"}]	{01MB60TN81VE42BEME0AMTXAWA,01MB60TN83G4V4V49XG8FCHK63}
01MB60TXNQ212VGTNJ5N1MGZ2F	NNGX	bowling	f	01MB60TN81VE42BEME0AMTXAWA	\N	1799324580000	01MB60TXTTBMWGEYFK8YF6F6QZ	playing	2	f	t	[{"player":"01MB60TN81VE42BEME0AMTXAWA"},{"player":"01MB60TN83G4V4V49XG8FCHK63"},{"guest":{"id":"01MB60TXP3RPHJY7EFHP4EGB47","host":"01MB60TN81VE42BEME0AMTXAWA"}},{"guest":{"id":"01MB60TXNZB8FZ66RGPDD6TEGD","host":"01MB60TN81VE42BEME0AMTXAWA"}}]	{01MB60TN81VE42BEME0AMTXAWA,01MB60TN83G4V4V49XG8FCHK63}
01MB60TXTYQA3VCW0BVXFG5YP4	CJDJ	words	f	01MB60TN81VE42BEME0AMTXAWA	\N	1799324580000	01MB60TYV2C6PT5S9QB8A3YCA2	playing	0	f	t	[{"player":"01MB60TN81VE42BEME0AMTXAWA"},{"player":"01MB60TN83G4V4V49XG8FCHK63"}]	{01MB60TN81VE42BEME0AMTXAWA,01MB60TN83G4V4V49XG8FCHK63}
01MB60TYV4K8STMTA05689G4VM	KJCZ	liars-dice	f	01MB60TN81VE42BEME0AMTXAWA	\N	1799324580000	01MB60TYXT2CZ7HQ2AA4K4TVHH	playing	0	f	t	[{"player":"01MB60TN81VE42BEME0AMTXAWA"},{"player":"01MB60TN83G4V4V49XG8FCHK63"}]	{01MB60TN81VE42BEME0AMTXAWA,01MB60TN83G4V4V49XG8FCHK63}
01MB60TYYMW1QBTTMX4WPPWSTR	MHBR	words	f	01MB60TN856N620N880A59G6X6	\N	1798806180000	01MB60TZDTDQ3VXWYM0QVT3YZB	finished	0	f	f	[{"player":"01MB60TN81VE42BEME0AMTXAWA"},{"bot":{"skill":"easy","number":1,"stands_in_for":null}},{"player":"01MB60TN83G4V4V49XG8FCHK63"}]	{01MB60TN81VE42BEME0AMTXAWA,01MB60TN83G4V4V49XG8FCHK63}
01MB60V0X4CA55WQ31J0KSEGPW	WXWQ	liars-dice	f	01MB60TN856N620N880A59G6X6	\N	1799324580000	01MB60V1CVNENSYTTP41AV5VQ0	playing	0	t	f	[{"player":"01MB60TN83G4V4V49XG8FCHK63"},{"player":"01MB60TN81VE42BEME0AMTXAWA"}]	{01MB60TN81VE42BEME0AMTXAWA,01MB60TN83G4V4V49XG8FCHK63}
01MB60V1D1AZBK5GA7EN5Y2889	PQKW	words	f	01MB60TN856N620N880A59G6X6	\\x6b657074	1798721580000	01MB60V1D1AZBK5GA7EN5Y2889	waiting	4	f	t	[{"player":"01MB60TN856N620N880A59G6X6"}]	{01MB60TN856N620N880A59G6X6}
\.
COPY turnhall.server (id, name, host_token) FROM stdin;
01MB60TN7D4NJ4BAGEDEACXBE2	Hall	98b938d73d1f3ae471bbe09147621c4a082018c270d9f82ac2b037b8f4f97bfb
\.
COPY turnhall.tokens (hash, player) FROM stdin;
\\xb1f39d574c3aa1686f8d22214dc545331c9687856f479af98920a48ea2e09c55	01MB60TN81VE42BEME0AMTXAWA
\\xd445c3d7b5f947d42f09e7e05c423ffa227a0a00028e896de6b54d49aee08a24	01MB60TN83G4V4V49XG8FCHK63
\\xd0f8509f912a0b4573133a7f5ae413f5b49e7a5eb7aace46213e973876f181db	01MB60TN856N620N880A59G6X6
\\x2fa11e9fc8a383f96ee8c0af9bdf548d9934cdaaca6c6415903f4f76550e5710	01MB60TN87AEPB3R6BMMQ50Q54
\.
COPY turnhall.tournament_entries (tournament, seq, entry) FROM stdin;
01MB60TYXXMSBEE4V4TDQ8H6Q0	1	{"at":1798719765437,"events":[{"opened":{"settings":{"id":"01MB60TYXXMSBEE4V4TDQ8H6Q0","code":"PSNQ","game":"words","private":false,"quick":false,"options":{"rounds":1},"turn_seconds":3600},"owner":"01MB60TN856N620N880A59G6X6","mode":null,"after":null,"title":"Words","format":{"heats":{"rounds":1,"seats":4}},"matches":1,"show_up_seconds":3600,"break_seconds":0,"is_owner_entered":false,"no_bots":null,"seed":3452212645032585543}}]}
01MB60TYY0QZSWS46TDDTBWWEA	1	{"at":1798719765440,"events":[{"opened":{"settings":{"id":"01MB60TYY0QZSWS46TDDTBWWEA","code":"QBDZ","game":"tic-tac-toe","private":false,"quick":false,"options":{},"turn_seconds":3600},"owner":"01MB60TN856N620N880A59G6X6","mode":null,"after":"01MB60TYXXMSBEE4V4TDQ8H6Q0","title":"Tic-tac-toe","format":"knockout","matches":1,"show_up_seconds":3600,"break_seconds":0,"is_owner_entered":false,"no_bots":null,"seed":15982349666806882253}}]}
01MB60TYY34AMGK2JK2S9J2G32	1	{"at":1798719765443,"events":[{"opened":{"settings":{"id":"01MB60TYY34AMGK2JK2S9J2G32","code":"ZRCF","game":"liars-dice","private":false,"quick":false,"options":{},"turn_seconds":3600},"owner":"01MB60TN856N620N880A59G6X6","mode":null,"after":"01MB60TYY0QZSWS46TDDTBWWEA","title":"Liar's Dice","format":{"swiss":{"rounds":null}},"matches":1,"show_up_seconds":3600,"break_seconds":0,"is_owner_entered":false,"no_bots":null,"seed":15652787772844856730}}]}
01MB60TYY7DY9YH17PNT2Z0V6T	1	{"at":1798719765447,"events":[{"opened":{"settings":{"id":"01MB60TYY7DY9YH17PNT2Z0V6T","code":"PRFD","game":"bowling","private":false,"quick":false,"options":{"mode":"lane"},"turn_seconds":3600},"owner":"01MB60TN856N620N880A59G6X6","mode":null,"after":"01MB60TYY34AMGK2JK2S9J2G32","title":"Bowling","format":"round_robin","matches":1,"show_up_seconds":3600,"break_seconds":0,"is_owner_entered":false,"no_bots":null,"seed":7553546652600082207}}]}
01MB60TYXXMSBEE4V4TDQ8H6Q0	2	{"at":1798719765451,"events":[{"entered":{"id":"01MB60TN81VE42BEME0AMTXAWA"}}]}
01MB60TYXXMSBEE4V4TDQ8H6Q0	3	{"at":1798719765454,"events":[{"entered":{"id":"01MB60TN83G4V4V49XG8FCHK63"}}]}
01MB60TYXXMSBEE4V4TDQ8H6Q0	4	{"at":1798719765457,"events":[{"entered":{"id":"01MB60TYYHXNPG2SH42A9KS0PB","bot":{"skill":"easy","number":1,"stands_in_for":null}}}]}
01MB60TYXXMSBEE4V4TDQ8H6Q0	5	{"at":1798719765460,"events":[{"started":{"ratings":[1138,927,1000]}},{"paired":[{"round":1,"slot":0,"entrants":[0,2,1],"is_repeat":false,"verdict":null}]},{"assigned":{"pairing":0,"room":"01MB60TYYMW1QBTTMX4WPPWSTR","code":"MHBR"}}]}
01MB60TYXXMSBEE4V4TDQ8H6Q0	6	{"at":1798719766443,"events":[{"reported":{"room":"01MB60TYYMW1QBTTMX4WPPWSTR","report":{"arrived":[0]}}},{"reported":{"room":"01MB60TYYMW1QBTTMX4WPPWSTR","report":{"latest":"01MB60TZDTDQ3VXWYM0QVT3YZB","is_hidden":true}}},{"reported":{"room":"01MB60TYYMW1QBTTMX4WPPWSTR","report":{"latest":"01MB60TZDTDQ3VXWYM0QVT3YZB","verdict":{"scores":[14,4,0]},"is_hidden":true}}},"finished"]}
01MB60TYY0QZSWS46TDDTBWWEA	2	{"at":1798719766447,"events":[{"entered":{"id":"01MB60TN81VE42BEME0AMTXAWA"}},{"entered":{"id":"01MB60TN83G4V4V49XG8FCHK63"}},{"entered":{"id":"01MB60TYYHXNPG2SH42A9KS0PB","bot":{"skill":"easy","number":1,"stands_in_for":null}}},"took_over"]}
01MB60TYY0QZSWS46TDDTBWWEA	3	{"at":1798719766450,"events":[{"removed":"01MB60TYYHXNPG2SH42A9KS0PB"}]}
01MB60TYY0QZSWS46TDDTBWWEA	4	{"at":1798719766454,"events":[{"started":{"ratings":[927,1138,1000]}},{"paired":[{"round":1,"slot":0,"entrants":[1,0],"is_repeat":false,"verdict":null}]},{"assigned":{"pairing":0,"room":"01MB60TZXPJPYTC240BA5QXE43","code":"QDTB"}}]}
01MB60TYXXMSBEE4V4TDQ8H6Q0	7	{"at":1798719766948,"events":[{"reported":{"room":"01MB60TYYMW1QBTTMX4WPPWSTR","report":{"latest":"01MB60TZDTDQ3VXWYM0QVT3YZB","verdict":{"scores":[14,4,0]}}}}]}
01MB60TYY0QZSWS46TDDTBWWEA	5	{"at":1798719766960,"events":[{"reported":{"room":"01MB60TZXPJPYTC240BA5QXE43","report":{"arrived":[1]}}},{"reported":{"room":"01MB60TZXPJPYTC240BA5QXE43","report":{"latest":"01MB60V0DCPGKNCCSJMYG2D067"}}},{"corrected":{"pairing":0,"verdict":{"places":[2,1]}}},"finished"]}
01MB60TYY0QZSWS46TDDTBWWEA	6	{"at":1798719767453,"events":[{"reported":{"room":"01MB60TZXPJPYTC240BA5QXE43","report":{"latest":"01MB60V0DCPGKNCCSJMYG2D067","is_called_off":true}}}]}
01MB60TYY34AMGK2JK2S9J2G32	2	{"at":1798719767456,"events":[{"entered":{"id":"01MB60TN81VE42BEME0AMTXAWA"}},{"entered":{"id":"01MB60TN83G4V4V49XG8FCHK63"}},{"removed":"01MB60TYYHXNPG2SH42A9KS0PB"},"took_over"]}
01MB60TYY34AMGK2JK2S9J2G32	3	{"at":1798719767460,"events":[{"started":{"ratings":[927,1138]}},{"paired":[{"round":1,"slot":0,"entrants":[1,0],"is_repeat":false,"verdict":null}]},{"assigned":{"pairing":0,"room":"01MB60V0X4CA55WQ31J0KSEGPW","code":"WXWQ"}}]}
\.
COPY turnhall.tournaments (id, code, creator, key, previous, seq, changed_at, due_at, finished, listing) FROM stdin;
01MB60TYXXMSBEE4V4TDQ8H6Q0	PSNQ	01MB60TN856N620N880A59G6X6	\N	\N	7	1798719766948	\N	t	{"title":"Words","game":"words","format":{"heats":{"rounds":1,"seats":4}},"is_started":true,"is_finished":true,"is_open":false,"entrants":3}
01MB60TYY0QZSWS46TDDTBWWEA	QBDZ	01MB60TN856N620N880A59G6X6	\N	01MB60TYXXMSBEE4V4TDQ8H6Q0	6	1798719767453	\N	t	{"title":"Tic-tac-toe","game":"tic-tac-toe","format":"knockout","is_started":true,"is_finished":true,"is_open":false,"entrants":2}
01MB60TYY34AMGK2JK2S9J2G32	ZRCF	01MB60TN856N620N880A59G6X6	\N	01MB60TYY0QZSWS46TDDTBWWEA	3	1798719767460	0	f	{"title":"Liar's Dice","game":"liars-dice","format":{"swiss":{"rounds":null}},"is_started":true,"is_finished":false,"is_open":true,"entrants":2}
01MB60TYY7DY9YH17PNT2Z0V6T	PRFD	01MB60TN856N620N880A59G6X6	\N	01MB60TYY34AMGK2JK2S9J2G32	1	1798719765447	1799324565447	f	\N
\.
COPY turnhall.transfers (player, hash, expires_at) FROM stdin;
\.
SELECT pg_catalog.setval('turnhall.bulletins_number_seq', 1, false);
SELECT pg_catalog.setval('turnhall.match_numbers', 8, true);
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
ALTER TABLE ONLY turnhall.reports
    ADD CONSTRAINT reports_pkey PRIMARY KEY (tournament, room, seq);
ALTER TABLE ONLY turnhall.rooms
    ADD CONSTRAINT rooms_code_key UNIQUE (code);
ALTER TABLE ONLY turnhall.rooms
    ADD CONSTRAINT rooms_pkey PRIMARY KEY (id);
ALTER TABLE ONLY turnhall.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY turnhall.tournament_entries
    ADD CONSTRAINT tournament_entries_pkey PRIMARY KEY (tournament, seq);
ALTER TABLE ONLY turnhall.tournaments
    ADD CONSTRAINT tournaments_code_key UNIQUE (code);
ALTER TABLE ONLY turnhall.tournaments
    ADD CONSTRAINT tournaments_pkey PRIMARY KEY (id);
ALTER TABLE ONLY turnhall.tournaments
    ADD CONSTRAINT tournaments_previous_key UNIQUE (previous);
ALTER TABLE ONLY turnhall.transfers
    ADD CONSTRAINT transfers_hash_key UNIQUE (hash);
ALTER TABLE ONLY turnhall.transfers
    ADD CONSTRAINT transfers_pkey PRIMARY KEY (player);
CREATE INDEX appearances_by_person ON turnhall.appearances USING btree (person, game, private, number);
CREATE INDEX guests ON turnhall.players USING btree (host, name) WHERE (host IS NOT NULL);
CREATE INDEX matches_by_date ON turnhall.matches USING btree (ended_at);
CREATE INDEX matches_listed ON turnhall.matches USING btree (game, number) WHERE (NOT private);
CREATE INDEX rooms_awaiting_quick ON turnhall.rooms USING btree (game, id) WHERE (quick AND (phase = 'waiting'::text));
CREATE INDEX rooms_by_expiry ON turnhall.rooms USING btree (expires_at);
CREATE UNIQUE INDEX rooms_by_key ON turnhall.rooms USING btree (creator, key) WHERE (key IS NOT NULL);
CREATE INDEX rooms_by_member ON turnhall.rooms USING gin (members) WITH (fastupdate=off);
CREATE INDEX rooms_listed ON turnhall.rooms USING btree (id) WHERE listed;
CREATE INDEX rooms_unattended ON turnhall.rooms USING btree (id) WHERE unattended;
CREATE INDEX rooms_unfinished_by_member ON turnhall.rooms USING gin (members) WITH (fastupdate=off) WHERE (phase <> 'finished'::text);
CREATE INDEX standings ON turnhall.careers USING btree (game, mode, merit DESC, person) WHERE (merit IS NOT NULL);
CREATE INDEX tokens_by_player ON turnhall.tokens USING btree (player);
CREATE UNIQUE INDEX tournaments_by_key ON turnhall.tournaments USING btree (creator, key);
CREATE INDEX tournaments_due ON turnhall.tournaments USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX tournaments_unfinished ON turnhall.tournaments USING btree (id) WHERE (NOT finished);
