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
CREATE FUNCTION kiosk.chess_memory_too_old() RETURNS TABLE(place bigint, token uuid, id text, kind text, at bigint, body text)
    LANGUAGE plpgsql
    AS $$ BEGIN RAISE 'this group now erases removed names, which Chess Memory 1.1 cannot: update this machine to 2.0 or later; its scores are kept and will be sent then'; END $$;
ALTER FUNCTION kiosk.chess_memory_too_old() OWNER TO kiosk;
CREATE VIEW kiosk.chess_memory_facts AS
 SELECT chess_memory_too_old.place,
    chess_memory_too_old.token,
    chess_memory_too_old.id,
    chess_memory_too_old.kind,
    chess_memory_too_old.at,
    chess_memory_too_old.body
   FROM kiosk.chess_memory_too_old() chess_memory_too_old(place, token, id, kind, at, body);
ALTER TABLE kiosk.chess_memory_facts OWNER TO kiosk;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE kiosk.chess_memory_ledger (
    place bigint NOT NULL,
    token uuid DEFAULT gen_random_uuid() NOT NULL,
    id text NOT NULL,
    kind text NOT NULL,
    at bigint NOT NULL,
    body text NOT NULL,
    CONSTRAINT chess_memory_facts_body_check CHECK ((length(body) <= 4000)),
    CONSTRAINT chess_memory_facts_id_check CHECK ((length(id) <= 100)),
    CONSTRAINT chess_memory_facts_kind_check CHECK ((length(kind) <= 100))
);
ALTER TABLE kiosk.chess_memory_ledger OWNER TO kiosk;
ALTER TABLE kiosk.chess_memory_ledger ALTER COLUMN place ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME kiosk.chess_memory_facts_place_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE kiosk.chess_memory_group (
    id text NOT NULL,
    CONSTRAINT chess_memory_group_id_check CHECK ((length(id) <= 100))
);
ALTER TABLE kiosk.chess_memory_group OWNER TO kiosk;
CREATE TABLE kiosk.chess_memory_versions (
    version integer NOT NULL
);
ALTER TABLE kiosk.chess_memory_versions OWNER TO kiosk;
COPY kiosk.chess_memory_group (id) FROM stdin;
8fa7e204a83cc9f1f362cfc126f70f87
\.
COPY kiosk.chess_memory_ledger (place, token, id, kind, at, body) FROM stdin;
1	f5121671-e0e0-4c42-8e23-fc08f5c15b5f	entry:1a2cae4cd1be334a1752273	entry	1798700322074	{"leaderboard": "medium", "name": "Bobby Old", "pieces": 6, "correct": 6, "wrong": 0, "study_ms": 3000, "solve_ms": 5000, "machine": "hall"}
3	39240451-a47c-4539-91fc-ff9ace3342c7	entry:1a2cae4cdc124ae71cee166	entry	1798700322239	{"leaderboard": "medium", "name": "\\u00c5se", "pieces": 6, "correct": 6, "wrong": 0, "study_ms": 3000, "solve_ms": 5000, "machine": "hall"}
4	6641221c-481c-416e-bfed-5a7d796e58b7	entry:1a2cae4ce84d467728cc38e	entry	1798700322434	{"leaderboard": "hard", "name": "Runner", "pieces": 6, "correct": 6, "wrong": 0, "study_ms": 3000, "solve_ms": 5000, "machine": "hall"}
5	e7199bc9-8425-4949-ba89-fc11e8a74325	entry:1a2cae4cf31df4942bafbf1	entry	1798700322607	{"leaderboard": "easy", "name": "Walker", "pieces": 6, "correct": 6, "wrong": 0, "study_ms": 3000, "solve_ms": 5000, "machine": "hall"}
6	f5f54552-a619-4c67-80fd-3fc921a72ae9	visit:1a2cae4d098378a1a938b17	visit	1798700322967	{"utc_offset": 0, "seconds": 0, "language": "nb", "mode": "easy", "completed": true, "machine": "hall"}
8	f68773ba-64cd-4577-8773-ca861a2a15f3	entry:1a2cae4cfbc95e07928787a	entry	1798700322745	{"leaderboard": "medium", "name": "\\u738b\\u5c0f\\u660e", "pieces": 6, "correct": 6, "wrong": 0, "study_ms": 3000, "solve_ms": 5000, "machine": "cafe"}
9	3c7c1acb-56ec-42e4-ad48-e9f2f32146af	rename:1a2cae4d9fac80cef9538dd	rename	1798700325371	{"entry": "1a2cae4cd1be334a1752273", "name": "Rob", "machine": "hall"}
10	64d0c5c7-6ee4-427f-aa3c-afd8f9fb0c2c	reset:1a2cae4dd9436aa192427d0	reset	1798700326292	{"leaderboard": "hard", "machine": "hall"}
11	c1cc13ac-e1bd-493c-be01-7f351ee9b4a2	reset:1a2cae4ddd0ff3208ff112d	reset	1798700326353	{"leaderboard": "easy", "machine": "hall"}
2	cb14e224-2eed-4957-84ce-7179574414f1	entry:1a2cae4cdc1f644f50f0ec4	erased	1798700322240	{}
7	1b637572-24fb-4a4b-8f93-46f62725561e	entry:1a2cae4cfbcf971a069e4d9	erased	1798700322746	{}
12	5491fc4c-8c89-4643-8199-c4b5b4d59b4b	remove:1a2cae4cdc1f644f50f0ec4	remove	1798700325558	{"entry": "1a2cae4cdc1f644f50f0ec4"}
13	074da38c-b6aa-4db8-9cf0-23dc15663077	erase_name:1a2cae4dabcf3710bb7fa21	erase_name	1798700325566	{"leaderboard": "", "hash": "c9c53b23aa798197042b209735e06dd3", "machine": "cafe"}
14	6f20d3c4-c4a0-4951-bb96-99d081db55fb	banned:b96fc9dd21c239814a18b27e0eb8ea0d532d7dbf9501e1e0	banned	1798700325851	{"hash": "b96fc9dd21c239814a18b27e0eb8ea0d532d7dbf9501e1e0", "machine": "cafe"}
15	b01d1d09-e21a-468f-b6fd-064e75b7fb78	banned:b96fc9dd21c23981d877b8a410d9d1dd0fedc5ec2169a3af	banned	1798700325851	{"hash": "b96fc9dd21c23981d877b8a410d9d1dd0fedc5ec2169a3af", "machine": "cafe"}
16	4a1b4df1-874a-4b9f-9f85-15367a775bb9	remove:1a2cae4dc29be4ed1bed437	remove	1798700325931	{"entry": "1a2cae4cfbcf971a069e4d9", "machine": "cafe"}
17	4eb05740-9f44-4738-918a-7172d95fbf1f	approved:b96fc9dd21c23981acc4fdbfe1fe6ee02d64a7628d039576	approved	1798700326266	{"hash": "b96fc9dd21c23981acc4fdbfe1fe6ee02d64a7628d039576", "machine": "cafe"}
18	2a5c525a-653e-4845-8edb-bc5be0e3d052	undo_reset:1a2cae4e38852caa800fa00	undo_reset	1798700327812	{"leaderboard": "easy", "reset": "reset:1a2cae4ddd0ff3208ff112d", "machine": "cafe"}
\.
COPY kiosk.chess_memory_versions (version) FROM stdin;
1
2
\.
SELECT pg_catalog.setval('kiosk.chess_memory_facts_place_seq', 18, true);
ALTER TABLE ONLY kiosk.chess_memory_ledger
    ADD CONSTRAINT chess_memory_facts_id_key UNIQUE (id);
ALTER TABLE ONLY kiosk.chess_memory_ledger
    ADD CONSTRAINT chess_memory_facts_pkey PRIMARY KEY (place);
ALTER TABLE ONLY kiosk.chess_memory_versions
    ADD CONSTRAINT chess_memory_versions_pkey PRIMARY KEY (version);
