// What platforms and school offices call a list's columns, and the rows that are not students.
import { nameWords } from '../name-match.ts';

export const ROLES = [
  'other',
  'name',
  'first',
  'middle',
  'last',
  'nickname',
  'id',
  'email',
  'grade',
  'maximum',
] as const;
export type Role = (typeof ROLES)[number];

const HEADINGS: Readonly<Record<Role, string>> = {
  name: `name, names, full name, student, students, student name, students name, name of student,
    pupil, pupils, pupil name, learner, learner name, display name, sortable name, legal name,
    first name last name, first name surname, last name first name, surname first name,
    surname forename, last first, name last first, vollständiger name, schüler, schülerin,
    schüler in, nom, nom complet, nom prénom, élève, étudiant, nombre, nombre completo, alumno,
    estudiante, nome, nome completo, aluno, studente, naam, volledige naam, leerling, namn, navn,
    elev, imię i nazwisko, uczeń, фио, 氏名, 名前, 姓名, 이름`,
  first: `first name, first names, first, given name, given names, forename, forenames,
    legal forename, student first name, vorname, prénom, nombres, voornaam, imię, förnamn, fornavn,
    etunimi, křestní jméno, имя, 名`,
  middle: 'middle name, middle names, middle, middle initial, tussenvoegsel',
  last: `last name, last, surname, family name, legal surname, student last name, nachname,
    familienname, nom de famille, apellido, apellidos, cognome, sobrenome, apelido, achternaam,
    nazwisko, efternamn, etternavn, efternavn, sukunimi, příjmení, фамилия, 姓`,
  nickname: 'nickname, preferred name, preferred first name, known as, alternate name, rufname',
  id: `id, id number, id no, student id, student number, student no, pupil id, user id, identifier,
    sis user id, sis login id, sis id, username, user name, login, admission number, upn,
    id nummer, matrikelnummer, anmeldename, numéro d’identification, identifiant, número de id`,
  email: `email, email address, mail, e mail adresse, adresse de courriel, courriel,
    dirección de correo, correo`,
  grade: 'grade, bewertung, note, calificación',
  maximum: 'maximum grade, bestwertung, note maximale, calificación máxima',
  other: 'section, class, form, group, groups, year, house, notes, klasse, gruppe, gruppen',
};

const keyOf = (text: string): string => nameWords(text).join('');

const ROLE_BY_HEADING = new Map(
  ROLES.flatMap((role) => HEADINGS[role].split(',').map((heading) => [keyOf(heading), role])),
);

export const roleOfHeading = (cell: string): Role | undefined => ROLE_BY_HEADING.get(keyOf(cell));

export const isNameRole = (role: Role | undefined): boolean =>
  role === 'name' || role === 'first' || role === 'last';

const SUMMARY =
  /^(points possible|((grand|class|overall|sub) ?)?(totals?|average|mean|median|sum|count)( students)?|gesamt|summe|durchschnitt|moyenne|manual posting|muted|student test|test student|\d+ (students|pupils|rows))( \d+)*( students| pupils)?$/;
const TITLE =
  /^((class|year|grade|form|period|group|section|klasse) \d.*|.*\b(class list|roster|klassenliste)\b.*)$/;

/** A total, Canvas's test student, a title, a date, a comment or a chat's code fence. */
export function isNotAStudent(name: string): boolean {
  const words = nameWords(name).join(' ');
  return (
    !/\p{L}/u.test(name) ||
    SUMMARY.test(words) ||
    TITLE.test(words) ||
    /^(#|\/\/|```|sep=)|:( |$)|\d+[-/.]\d+[-/.]\d+/.test(name)
  );
}
