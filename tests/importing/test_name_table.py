"""The headers of class lists in every language, and the exports of school systems."""

import pytest

from game import i18n
from game.club.coach.class_list import names_in
from game.importing.tables.name_headings import folded
from game.importing.tables.name_table import Columns

# First name, last name, whole name, pupil and class.
HEADINGS = {
    "cs": "Jméno|Příjmení|Jméno a příjmení|Žák|Třída",
    "da": "Fornavn|Efternavn|Fulde navn|Elev|Klasse",
    "de": "Vorname|Name|Name des Schülers|Schüler*in|Klasse",
    "en": "Given name|Surname|Student's full name|Pupil|Class name",
    "es": "Nombre|Apellido(s)|Apellidos y nombre|Alumno/a|Grupo",
    "fi": "Etunimi|Sukunimi|Oppilaan nimi|Oppilas|Luokka",
    "fr": "Prénom|Nom|Nom de l’élève|Élèves|Classe",
    "hu": "Keresztnév|Vezetéknév|Tanuló neve|Diák|Osztály",
    "id": "Nama depan|Nama belakang|Nama lengkap|Siswa|Kelas",
    "it": "Nome|Cognome|Cognome e nome|Alunno|Classe",
    "ja": "名|姓|生徒氏名|児童|クラス",
    "ko": "이름|성|성명|학생|반",
    "nb": "Fornavn|Etternavn|Elevnavn|Elev|Gruppe",
    "nl": "Roepnaam|Achternaam|Volledige naam|Leerling|Klas",
    "pl": "Imię|Nazwisko|Nazwisko i imię|Uczeń|Oddział",
    "pt": "Nome|Sobrenome|Nome do aluno|Aluna|Turma",
    "ro": "Prenume|Nume|Nume și prenume|Elev|Clasa",
    "ru": "Имя|Фамилия|Ф.И.О. ученика|Учащийся|Класс",
    "sv": "Förnamn|Efternamn|Namn|Elev|Klass",
    "tr": "Adı|SOYADI|Öğrenci Adı Soyadı|Öğrenci|Sınıfı",
    "uk": "Ім’я|Прізвище|ПІБ|Учень|Клас",
    "zh": "名|姓|学生姓名|学生|班级",
}
EXPORTS = {
    "Canvas": "Student,ID,SIS User ID,Section,Forks (7)\n,,,,Manual Posting\n  Points Possible,,,,10.00\n"
    '"Holt, Mia",1,s1,4A,9\n"Park, Leo",2,s2,4B,8\n"Student, Test",3,,4A,',
    "Classroom": "Last Name,First Name,Email Address,Group,Forks\nDate,,,,3 May\nPoints,,,,100\n"
    "Class average,,,,80\nHolt,Mia,m@example.org,4A,70\nPark,Leo,l@example.org,4B,90",
    "Moodle": '"First name",Surname,"ID number",Institution,Groups\nMia,Holt,,Oak,4A\nLeo,Park,,Oak,4B',
    "OneRoster": "sourcedId,status,role,username,givenName,familyName,homeroom\n"
    "1,active,teacher,eb,Eva,Berg,4A\n"
    "2,active,student,mh,Mia,Holt,4A\n3,active,student,lp,Leo,Park,4B",
    "Clever": "School_id,Student_id,Last_name,Middle_name,First_name,Contact_name,Section\n"
    "1,2,Holt,Ann,Mia,Eva Holt,4A\n1,3,Park,,Leo,Jo Park,4B",
    "PowerSchool": "Student_Number\tLastFirst\tGrade_Level\tHome_Room\n"
    "1\tHolt, Mia\t4\t4A\n2\tPark, Leo\t4\t4B",
    "SIMS": "Oak School,,\nClass:,Year 4,\n\nLegal Surname,Preferred Forename,Reg Group\nHolt,Mia,4A\n"
    "Second half,,\nLegal Surname,Preferred Forename,Reg Group\nPark,Leo,4B\nPrinted on 3 May 2026,,",
    "WebUntis": "name\tlongName\tforeName\tklasse.name\nHoltMia\tHolt\tMia\t4A\nParkLeo\tPark\tLeo\t4B",
    "Pronote": "Élèves;Né(e) le;;Classe de rattachement;Régime\nMia Holt;12/04/2015;;4A;Externe\n"
    "Leo Park;01/01/2015;;4B;Externe",
    "a parent beside": "Parent name,Student,Name,Class\nEva Holt,17,Mia Holt,4A\nJo Park,18,Leo Park,4B",
    "whole and part": "Name,First name,Class\nMia Holt,Mia,4A\nLeo Park,Leo,4B",
    "class and section": "Alunno;Classe;Sezione\nMia Holt;4;A\nLeo Park;4;B",
    "titles": "Class 4A\nMia Holt\n\nClass 4B:\nLeo Park",
    "no header": "1;Mia Holt;4A\n2;Leo Park;4B",
}


def pupils(source):
    table = names_in([source]).likely
    assert table.is_sure
    return [(row.text, row.group) for row in table.listed(table.columns) if row.is_name]


@pytest.mark.parametrize("language", i18n.languages())
@pytest.mark.parametrize("spelled", [str, str.upper, folded, "{} [Required]*".format])
def test_a_header_in_every_language(language, spelled):
    first, last, whole, pupil, group = map(spelled, HEADINGS[language].split("|"))
    assert pupils(f"x;{last};{first};{group}\nOslo;Holt;Mia;Owls") == [("Mia Holt", "Owls")]
    for heading in (whole, pupil):
        assert pupils(f"{group};x;{heading}\nOwls;Oslo;Mia Holt") == [("Mia Holt", "Owls")]
        assert pupils(f"{heading}\nMia Holt") == [("Mia Holt", "")]


@pytest.mark.parametrize("system", EXPORTS)
def test_an_export_gives_its_pupils_and_nothing_else(system):
    assert pupils(EXPORTS[system]) == [("Mia Holt", "4A"), ("Leo Park", "4B")]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("姓,名\n山田,太郎\n佐藤,花子", ["山田太郎", "佐藤花子"]),
        ("Last name,First name\nHolt,Mia\nPark,Leo\n王,芳", ["Mia Holt", "Leo Park", "王芳"]),
        ("Name,Vorname\nHolt,Mia\nPark,Leo\n김,민준", ["Mia Holt", "Leo Park", "김민준"]),
        ("姓,名\n山田,太郎\n佐藤,花子\nHolt,Mia", ["山田太郎", "佐藤花子", "Mia Holt"]),
        ("Achternaam;Tussenvoegsel;Voornaam\nBerg;van den;Jan\nSmit;;Eva", ["Jan van den Berg", "Eva Smit"]),
        ("P01\nP02\n1003", ["P01", "P02", "1003"]),
        ("Code,Age\nS1,9\n17,8", ["S1", "17"]),
        ("ID,Name\n1,P01\n2,7B\n3,2026-001", ["P01", "7B", "2026-001"]),
        ("2026\nAnna\nBen", ["Anna", "Ben"]),
    ],
)
def test_codes_and_the_order_of_a_names_parts(text, names):
    assert [name for name, _ in pupils(text)] == names


@pytest.mark.parametrize(
    "text",
    [
        "Berg,Anna\nLi,Ben",
        "Kiddo,Town\nAnna,Oslo\nBen,Bergen",
        "Kiddo,Pts\nAnna,3\nBen,4",
        "Who,Status\nAnna,Active\nBen,Active",
        "Name,Name\nAnna,Ben\nCarl,Dora",
    ],
)
def test_a_guess_is_not_taken_for_knowledge(text):
    assert not names_in([text]).likely.is_sure


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1250", "Jméno\nJiří Dvořák\nŠárka Černá"),
        ("cp1250", "Imię\nŁukasz Wójcik\nZofia Dąbrowska"),
        ("cp1250", "Név\nSzőke Ernő\nTóth Réka"),
        ("cp1250", "Nume\nŞtefan Ţurcanu\nMădălina Pop"),
        ("cp1251", "Имя\nИван\nОля"),
        ("cp1251", "Учень\nЄва Їжак\nІгор Бойко"),
        ("cp1252", "Élève\nZoé Lefèvre\nNoël"),
        ("cp1252", "Nombre\nIñigo Muñoz\nJosé"),
        ("cp1252", "Nome\nJoão\nConceição"),
        ("cp1252", "Name\nJürgen Weiß\nZoë"),
        ("cp1252", "Nimi\nVäinö\nPäivi"),
        ("cp1254", "Ad\nÇağla\nAyşe"),
        ("cp932", "氏名\n山田太郎\n佐藤花子"),
        ("cp949", "이름\n김민준\n이서연"),
        ("gbk", "姓名\n王小明\n李华"),
        ("gbk", "Name\n王小明\n李华\n陈静"),
    ],
)
def test_a_short_list_in_a_windows_encoding(tmp_path, encoding, text):
    (tmp_path / "list").write_text(text, encoding)
    assert [name for name, _ in pupils(tmp_path / "list")] == text.split("\n")[1:]


def test_taps_make_a_column_the_name_then_the_group_then_nothing():
    once = Columns((1,)).tapped(0)
    assert [once, once.tapped(0), once.tapped(0).tapped(0)] == [((1, 0), None), ((1,), 0), ((1,), None)]
    assert Columns((0, 1), 2).tapped(1) == ((0,), 2)
