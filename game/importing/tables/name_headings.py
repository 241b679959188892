"""What the headings of class lists mean, in the game's languages and in the exports of school systems."""

import re
import unicodedata
from enum import Enum, auto

_PLAIN_LETTERS = str.maketrans({"ı": "i", "ł": "l", "ø": "o", "æ": "ae"})
_REMARK = re.compile(r"[\[(（【].*?[\])）】]")
_LONGEST_HEADING = 60


class Kind(Enum):
    """What a column holds."""

    FIRST = auto()
    PARTICLE = auto()
    """The Dutch `van der`."""
    LAST = auto()
    WHOLE = auto()
    """A whole name, or beside one part of it the other."""
    ALIAS = auto()
    CLASS = auto()
    GROUP = auto()
    KEY = auto()
    """It is the same wherever one pupil is listed."""
    ROLE = auto()
    OTHER = auto()


def folded(text: str) -> str:
    """The letters and digits of a text, without case or accents."""
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_PLAIN_LETTERS)
    return "".join(filter(str.isalnum, letters))


def _any(words: str) -> str:
    """A pattern for the folded form of any of these words. A phrase is written with hyphens."""
    return f"(?:{'|'.join(map(folded, words.split()))})"


_PUPIL = _any(
    """student students pupil pupils player players child children childs learner learners participant
    participants member members kid kids attendee žák žáci žáka žákyně studenta hráč elev elever eleven
    elevens elevs spiller spillere deltaker deltager barn barnets spelare deltagare Schüler Schülerin
    Schülerinnen Schülers Schueler SuS Spieler Teilnehmer Teilnehmerin Kind Kindes alumno alumna alumnos
    alumnas alumnado alumno/a estudiante estudiantes jugador participante oppilas oppilaat oppilaan
    opiskelija opiskelijan pelaaja élève élèves étudiant étudiants joueur enfant tanuló tanulók diák
    játékos siswa murid peserta peserta-didik pemain alunno alunna alunni alunno/a studente studenti
    allievo giocatore 生徒 児童 学生 参加者 학생 참가자 선수 leerling leerlingen speler deelnemer uczeń
    uczniowie ucznia uczennica zawodnik aluno aluna alunos aluno/a estudante jogador elevi elevul elevului
    jucător ученик ученики ученика учащийся учащиеся учащегося обучающийся обучающегося игрок участник
    студент öğrenci öğrenciler öğrencinin oyuncu учень учні учня учениця гравець учасник 学员 學生"""
)
_FIRST = _any(
    """first first-name first-names fname given given-name given-names forename forenames christian-name
    křestní křestní-jméno fornavn fornavne förnamn tilltalsnamn Vorname Vornamen Rufname nombre-de-pila
    etunimi etunimet kutsumanimi prénom prénoms keresztnév utónév nama-depan 名 voornaam voornamen
    roepnaam primeiro-nome nome-próprio prenume prenumele"""
)
_LAST = _any(
    """last last-name last-names lname family family-name surname surnames long-name příjmení efternavn
    etternavn efternamn Nachname Familienname Zuname Langname apellido apellidos primer-apellido
    apellido-1 apellido-paterno sukunimi nom-de-famille vezetéknév családnév családi-név nama-belakang
    nama-keluarga marga cognome 姓 苗字 姓氏 성 achternaam familienaam nazwisko sobrenome apelido
    último-nome nume-de-familie фамилия soyad soyadı soyisim прізвище"""
)
_NAME = _any(
    """name names jméno jména navn navne namn Namen nombre nombres nimi nimet nom noms név neve nevek nama
    nome nomes nomi nominativo 名前 お名前 氏名 姓名 名字 이름 성명 naam imię imiona nume numele имя фио
    фи ad adı isim ismi ім'я піб піп"""
)
_MIDDLE = _any("middle middle-name отчество по-батькові")
_AND = _any("and a og och und y ja et és dan e en i și и ve та і")
_OF = _any("of of-the de del de-la de-l du des der do da dell dello van van-de på")
_WHICH = _any(
    """full display legal preferred sortable official complete celé fullt fulde fuldt fullständigt voller
    vollständiger Anzeige completo koko complet usuel d'usage teljes lengkap volledige pełne полное повне
    tam"""
)
_PART = f"(?:{_FIRST}|{_LAST}|{_NAME}|{_MIDDLE})"
_CLASS = _any(
    """class classes form reg reg-group registration-group tutor-group homeroom classroom section třída
    klasse klassen klass clase curso luokka classe classe-de-rattachement division osztály kelas rombel
    クラス 組 学級 반 학급 klas stamgroep klasa oddział turma clasa класс sınıf sınıfı şube şubesi
    sınıf-şube клас 班级 班級 班"""
)
_GROUP = _any(
    """group groups team cohort skupina gruppe Gruppen grupper grupp hold basisgruppe grupo grupos ryhmä
    groupe groupes csoport grup kelompok gruppo gruppi sezione グループ 그룹 모둠 groep groepen grupa
    группа група 小组 组 分组"""
)
_ID = _any("id number no nr code sourced-id sis-id sis-user-id")
_KEY = _any(
    """id sis-id sis-user-id sourced-id id-number upn extern-key email email-address address-email mail
    e-post e-mail-Adresse adresse-e-mail courriel correo sähköposti username login Benutzername 学号
    学籍番号 학번"""
)
_OTHER = _any(
    """no nr num number status age gender sex dob born birthday birth-date date-of-birth date grade year
    level score points rating elo school phone address city notes note comment comments parent guardian
    teacher password room Alter Geburtsdatum Geschlecht alder født ålder edad âge sexe né-le età idade
    wiek lp возраст 番号 序号 性别 性別 年龄 번호 성별"""
)


def _of_a_pupil(words: str) -> str:
    return f"(?:{_PUPIL}(?:s|in|innen)?)?{_WHICH}?(?:{words}){_WHICH}?(?:{_OF}?{_PUPIL})?"


_KINDS = {
    kind: re.compile(pattern)
    for kind, pattern in {
        Kind.FIRST: _of_a_pupil(_FIRST),
        Kind.LAST: _of_a_pupil(_LAST),
        Kind.PARTICLE: _any("tussenvoegsel tussenvoegsels voorvoegsel voorvoegsels"),
        Kind.WHOLE: _of_a_pupil(f"{_NAME}|{_PART}(?:{_AND}?{_PART}){{1,2}}") + f"|{_PUPIL}(?:in|innen)?",
        Kind.ALIAS: _of_a_pupil(
            _any("nickname alias pseudonym code codes kode kod kód código codice koodi код Spitzname")
        ),
        Kind.CLASS: _of_a_pupil(f"{_CLASS}{_NAME}?|{_NAME}{_OF}?{_CLASS}"),
        Kind.GROUP: _of_a_pupil(f"{_GROUP}{_NAME}?|{_NAME}{_OF}?{_GROUP}"),
        Kind.KEY: f"{_PUPIL}?{_KEY}|{_PUPIL}{_ID}",
        Kind.ROLE: _any("role roles rolle rol ruolo rooli rola роль user-type"),
        Kind.OTHER: _OTHER,
    }.items()
}
NAME_KINDS = (Kind.FIRST, Kind.LAST, Kind.WHOLE)
_STAFF = re.compile(
    _any(
        """teacher editing-teacher non-editing-teacher instructor ta administrator admin aide guardian
        parent relative proctor staff faculty owner organizer observer designer manager Lehrer Lehrerin
        Lehrkraft Trainer/in lærer lärare opettaja enseignant professeur profesor professor docente
        insegnante docent leraar nauczyciel učitel tanár guru öğretmen учитель вчитель 教師 教师 교사"""
    )
)
_NO_PUPIL = re.compile(
    _any(
        """points-possible max-points maximum-points points date due-date class-average overall-average
        average mean median total totals sum test-student student-test muted manual-posting read-only
        mögliche-Punkte Testteilnehmer Summe Gesamt Durchschnitt Mittelwert puntos-posibles
        estudiante-de-prueba promedio points-possibles étudiant-test moyenne punti-possibili
        studente-di-prova totale pontos-possíveis aluno-de-teste mogelijke-punten totaal gemiddelde
        mulige-poeng möjliga-poäng teststudent testelev totalt i-alt summa yhteensä celkem razem összesen
        jumlah toplam итого всего разом всього 合計 平均 合计 总计 합계 평균"""
    )
    + rf"\d*|\d+{_PUPIL}|total{_OF}?{_PUPIL}\d*"
)
_CLASS_WORD = re.compile(f"{_CLASS}|{_GROUP}|grade|year")
_LIST_TITLE = re.compile(
    f"(?:{_CLASS}|{_PUPIL}|{_NAME}){_any('list liste lista lijst roster register')}.*"
    f"|{_any('list liste lista elenco seznam daftar список')}{_OF}?(?:{_CLASS}|{_PUPIL}).*"
)


def kind_of(heading: str) -> Kind | None:
    """What a column with this heading holds. A remark such as `[Required]` does not count."""
    if len(heading) > _LONGEST_HEADING:
        return None
    word = folded(_REMARK.sub("", heading))
    return next((kind for kind, pattern in _KINDS.items() if pattern.fullmatch(word)), None)


def is_staff(role: str) -> bool:
    return bool(_STAFF.fullmatch(folded(role)))


def is_no_pupil(name: str) -> bool:
    """Whether this is what an export puts among the names, such as `Points Possible`, or a list's title."""
    word = folded(_REMARK.sub("", name))
    return bool(_NO_PUPIL.fullmatch(word) or _LIST_TITLE.fullmatch(word))


def class_in(title: str) -> str:
    """The class that a title such as `Class 4B:` names, or nothing."""
    found = re.fullmatch(r"(\w+)[:\s]+(.+?):?", title)
    if not found or not _CLASS_WORD.fullmatch(word := folded(found[1])):
        return ""
    # Klas Berg and Reg Dwight are people.
    return found[2] if len(word) > 4 or re.search(r"[\d:]", title) else ""
