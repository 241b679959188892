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
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE kiosk.chess_memory_facts (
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
ALTER TABLE kiosk.chess_memory_facts OWNER TO kiosk;
ALTER TABLE kiosk.chess_memory_facts ALTER COLUMN place ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME kiosk.chess_memory_facts_place_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE kiosk.chess_memory_versions (
    version integer NOT NULL
);
ALTER TABLE kiosk.chess_memory_versions OWNER TO kiosk;
COPY kiosk.chess_memory_facts (place, token, id, kind, at, body) FROM stdin;
1	36758ec5-2fce-4d9d-9eb0-24da1daccddb	entry:1a2c5ffe104e10f1b263f8b	entry	1798618210565	{"leaderboard": "medium", "name": "Bobby Old", "pieces": 6, "correct": 6, "wrong": 0, "study_ms": 3000, "solve_ms": 5000, "machine": "hall"}
2	e7ac95c6-ad12-4b40-94ab-8ba3c3441e75	entry:1a2c5ffe104f4cd567ea231	entry	1798618210565	{"leaderboard": "medium", "name": "Zo\\u00eb Hidden", "pieces": 6, "correct": 6, "wrong": 0, "study_ms": 3000, "solve_ms": 5000, "machine": "hall"}
3	5bd4149e-cf36-40c8-b0e6-c0b731a108a2	entry:1a2c5ffe104ae51fe6bce99	entry	1798618210564	{"leaderboard": "medium", "name": "\\u00c5se", "pieces": 6, "correct": 6, "wrong": 0, "study_ms": 3000, "solve_ms": 5000, "machine": "hall"}
4	64f78a38-d0f0-4c27-8a71-9226c423d1f1	entry:1a2c5ffe11dd1bc3bfd1a07	entry	1798618210590	{"leaderboard": "hard", "name": "Runner", "pieces": 6, "correct": 6, "wrong": 0, "study_ms": 3000, "solve_ms": 5000, "machine": "hall"}
5	71ea8ae7-7889-4411-b0d7-24526ca68c06	visit:1a2c5ffe15bf0b58ed9f052	visit	1798618210652	{"utc_offset": 0, "seconds": 0, "language": "nb", "mode": "easy", "completed": true, "machine": "hall"}
6	99ed134b-fc14-41e0-9457-73a026d34a13	entry:1a2c5ffe1362cd1e13dce5b	entry	1798618210616	{"leaderboard": "medium", "name": "Kim Single", "pieces": 6, "correct": 6, "wrong": 0, "study_ms": 3000, "solve_ms": 5000, "machine": "cafe"}
7	11cce322-2586-4481-a897-a624561d1c18	entry:1a2c5ffe136273a2d460f79	entry	1798618210615	{"leaderboard": "medium", "name": "Zo\\u00eb Hidden", "pieces": 6, "correct": 6, "wrong": 0, "study_ms": 3000, "solve_ms": 5000, "machine": "cafe"}
8	8416459c-d58d-4ec6-aa1d-c4277a8a3879	entry:1a2c5ffe1353f6d15dd4aea	entry	1798618210613	{"leaderboard": "medium", "name": "\\u738b\\u5c0f\\u660e", "pieces": 6, "correct": 6, "wrong": 0, "study_ms": 3000, "solve_ms": 5000, "machine": "cafe"}
9	7e184a9d-c225-42b4-b07c-c59b018d942b	rename:1a2c5ffe3ad41c12e405754	rename	1798618211245	{"entry": "1a2c5ffe104e10f1b263f8b", "name": "Rob", "machine": "hall"}
10	9b3e61e5-1ec8-4929-9b63-5c3bc708222f	reset:1a2c5ffe3e10c7852fff2af	reset	1798618211297	{"leaderboard": "hard", "machine": "hall"}
11	8fa9abbf-729a-4e16-b577-5c5c73b3c5ae	remove_name:1a2c5ffe3bcb421a4511c8e	remove_name	1798618211263	{"leaderboard": "", "name": "zo\\u00eb hidden", "machine": "cafe"}
12	f7ca6f92-7693-4444-961f-a9e93f9e3f95	remove:1a2c5ffe3d0631636d48891	remove	1798618211281	{"entry": "1a2c5ffe1362cd1e13dce5b", "machine": "cafe"}
\.
COPY kiosk.chess_memory_versions (version) FROM stdin;
1
\.
SELECT pg_catalog.setval('kiosk.chess_memory_facts_place_seq', 12, true);
ALTER TABLE ONLY kiosk.chess_memory_facts
    ADD CONSTRAINT chess_memory_facts_id_key UNIQUE (id);
ALTER TABLE ONLY kiosk.chess_memory_facts
    ADD CONSTRAINT chess_memory_facts_pkey PRIMARY KEY (place);
ALTER TABLE ONLY kiosk.chess_memory_versions
    ADD CONSTRAINT chess_memory_versions_pkey PRIMARY KEY (version);
