import { describe, expect, test } from "vitest";
import { formatResult, resolveScenario } from "../../src/index.ts";

/** The result, or one `LINE:code` for each mistake. In the cases, a slash between spaces ends a line. */
const outcomeOf = (text) =>
  resolveScenario(text.replaceAll(" / ", "\n")).then(
    (report) => formatResult(report).trim().replaceAll("\n", ", "),
    ({ problems }) => problems.map(({ line, code }) => `${line}:${code}`).join(" "),
  );

describe("passes over what is plainly not data", () => {
  test.each([
    "Ocean: 9 9 / Ships: 5 / 6 6 / 1 / A 3 1 1 E / 3 1",
    "Format: A 1 2 3 N is a ship / 6 6 / 1 / A 3 1 1 E / 3 1",
    "Date: 12 25 / Ocean size: 6 6 / Number of ships: 1 / A 3 1 1 E / Shots: 3 1",
    "Ocean,6,6 / Ships,1 / Name,X,Y,Length,Direction / A,3,1,1,E / Shots,,,, / X,Y / 3,1",
    "Ocean:6 6 / Ships:1 / A 3 1 1 E / Shot 1: 0 0 / Shot 2: 3 1",
    "6;6 / 1 / Nom;X;Y;Longueur;Sens / A;3;1;1;E / Tirs / 3;1",
    "2026-12-25 / 1. Drill / ----- / ```text / 6 6 / 1 / [Ships] / A 3 1 1 E / **Shots** / 3 1 / ```",
    "2026 12 25 drill / 6 6 / 1 ship / Ships: A 3 1 1 E / Round 1: / 3 1",
    "2026 / 6 6 / Ships: 1 / A 3 1 1 E / Round 2: 3 1",
    "6 6 / 1 / Name;x;y;Länge;Richtung / A 3 1 1 E / x,y / 3 1 #HIT! / ### 2 rounds",
    "Ocean:6 6 / Ships:1 A 3 1 1 E 3 1",
    "Input: 6 6 1 A 3 1 1 E 3 1 Expected output: A - Sunk",
    "Input: / 6 6 / 1 / A 3 1 1 E / 3 1 / Output: / A - 1 of 2 Hit / Good luck!",
  ])("%s", async (text) => expect(await outcomeOf(text)).toBe("A - Sunk"));
});

describe("refuses a line that would lose a shot", () => {
  test.each([
    "x=3 y=1",
    "x: 3, y: 1",
    "three one",
    "oops",
    "#N/A #N/A",
    "#ЗНАЧ! 1",
    "##### 1",
    "0 0 #REF!",
    "Shot #1: 3 1",
    "Shot 3 1:",
    "Round 2",
    "Score: 3 1",
    "3\u200b1",
    "1e1 1",
  ])("%j", async (line) => expect(await outcomeOf(`6 6 / 1 / A 3 1 1 E / ${line} / 0 0`)).toMatch(/^4:\w+$/));

  test.each(["3 1", "Shots: 3 1", "Test 1 2 3 N"])("%j above the corner", async (line) => {
    expect(await outcomeOf(`${line} / 6 6 / 1 / A 3 1 1 E`)).toMatch(/^[12]:/);
  });

  test.each(["3 1", "D1 hit", "3 1 A - Sunk", "Shot 3 1 - Sunk", "٣ ١"])(
    "%j after the answer",
    async (line) => {
      expect(await outcomeOf(`6 6 / 1 / A 3 1 1 E / Output: / A - Sunk / ${line}`)).toBe("6:second_scenario");
    },
  );
});

describe("passes over text only where it cannot change what the numbers mean", () => {
  const FLEET = "6,6 / 1 / A,3,1,1,E";

  test.each([
    "Shots: / 3,1",
    "Schüsse: 3,1",
    "Schu\u0308sse: 3,1",
    "Shots fired / 3,1",
    "2nd round: 3,1",
    '"Shots:",, / 3,1',
    "=== Round 2: === / 3,1",
    "Shot 1: 0 0 Shot 2: 3 1",
    "Shots # in any order / 3,1",
    "Shots: x,y / 3,1",
    "Start X,Start Y / 3,1",
    "col,row / 3,1",
    "3,1 / Results: / Удачи! / 祝你好运 / S1 - Sunk, S2 - 1 of 2 Hit",
  ])("and so reads %s", async (shots) => expect(await outcomeOf(`${FLEET} / ${shots}`)).toBe("A - Sunk"));

  test.each([
    ["Attack date: 4 1", "not one that announces shots"],
    ["Score: / 4 1", "not one that announces shots"],
    ["Ships 4 1", "not one that announces shots"],
    ["Shots missed 4 1", '"missed"'],
    ["Shots # 1: 3 1", "#, which starts a comment"],
    ["turn,player,x,y / 3,1,0,0", "header row of 4 columns"],
    ["x,y,note / 3,1,good", "header row of 3 columns"],
    ["name,x,y,length,direction / 3,1", "header row of 5 columns"],
    ["row,col / 1,3", "out of order"],
    ["links,oben / 1,3", "name the columns x and y"],
  ])("and so refuses %s", async (shots, cause) => {
    const refusal = await resolveScenario(`${FLEET} / ${shots}`.replaceAll(" / ", "\n")).catch(
      (error) => error,
    );
    expect(refusal.problems).toMatchObject([{ line: 4, message: expect.stringContaining(cause) }]);
  });

  test.each([
    "name,len,x,y,dir",
    "name len x y dir",
    "name,x1,y1,x2,y2",
    "name,x,y,direction,length",
    "Name,Spalte,Zeile,Länge,Richtung",
    "Ships (name, length, x, y, direction):",
    "Ships (name len x y dir):",
    "Columns: name, len, x, y, dir",
    "y,x",
  ])("and refuses the header %s, above the corner too", async (header) => {
    expect(await outcomeOf(`6,6 / 1 / ${header} / A,2,3,1,E / 3,1`)).toBe("3:bad_number");
    expect(await outcomeOf(`${header} / 6,6 / 1 / A,2,3,1,E / 3,1`)).toBe("1:bad_number");
  });

  test.each([
    "Harbour drill, day one / 6,6 / 1",
    "The x axis runs east, y north / 6,6 / 1",
    "Shots: 4 / 6,6 / 1",
    "Target practice, 12 May 2026 / 6,6 / 1",
    "Round 2: 12 May 2026 / 6,6 / 1",
    "Targets / Created 2026-05-12 / 6,6 / 1",
    "Plot of x and y / 6,6 / 1",
    "6,6 / 1 / Results:",
    "Ocean (x y): 6,6 / 1 / Ships (name x y length direction):",
    "6,6 / 1 / Anything at all:",
  ])("and reads the opening %s", async (opening) => {
    expect(await outcomeOf(`${opening} / A,3,1,1,E / 3,1`)).toBe("A - Sunk");
  });

  test.each(["Shots: (3,1) and (4,1)", "Shot # 1: 3 1", "Shots: / (3,1) and (4,1)", "Ships: B 0 0 1 N"])(
    "and refuses %s above the corner",
    async (title) => expect(await outcomeOf(`${title} / ${FLEET}`)).toMatch(/^[12]:short_record$/),
  );
});

describe("never splits one number in two", () => {
  test.each([
    ["5 000;5 000 / 1 / A;1 200;1 300;1;E / 1 200;1 300", "A - Sunk"],
    ["5000;5000 / 1 / A;1200;1300;1;E / 1\u202f200;1\u202f300", "A - Sunk"],
    ['"5,000","5,000" / 1 / A,"1,200","1,300",1,E / "1,200","1,300"', "A - Sunk"],
    ["5 000,00\t5 000,00 / 1,00 / A\t1 200,00\t3,00\t1,00\tE / 1 200,00\t3,00", "A - Sunk"],
    ["6,000;6,000 / 1,000 / A;3,000;0,000;1,000;E / 3,000;0,000", "A - Sunk"],
    ["9,00,000;9,00,000 / 1 / A;1,20,000;3;1;E / 1,20,000;3", "A - Sunk"],
    ["25 006,00;25 006,00 / 0,00", ""],
    ["1003;1003 / 1 / A;997,000;1003,000;1,000;S / 997;1003", "A - Sunk"],
    ["258 258;0;255 257;251 254", ""],
    ["258 258;1;A 255 257 1 E;255 257;251 254", "A - Sunk"],
    ["6 6 / 1 / A 3 0 1 E / 0 0;3 0", "A - Sunk"],
    ['"300 300","1","A 250 100 1 E","250 100"', "A - Sunk"],
    ["6;6 / 1 / A;3;1;1;E / 3,0E+00;1,0E+00", "4:ambiguous_number"],
    ["6 6 / 1 / A 3 1 1 E / 3,0E+00 1,0E+00", "4:ambiguous_number"],
    ["6,0E+00;6,0E+00 / 1 / A;3;1;1;E / 3,0E+00;1,0E+00", "A - Sunk"],
    ["5,100;5,100 / 1 / A;30;10;1;E / 3,0;1,0", "4:ambiguous_number"],
    ["5000;5000 / 2 / A;1 200;3;E / B;0;0;1;N", "3:bad_number"],
    ['"6 6" / 1 / "A 3 0 1 E" / "3,0"', "A - Sunk"],
    ["600,600 / 1 / A,200,5,1,E / 3,1 200,5", "A - Sunk"],
    ["6;6 / 1 / A;3;1;1;E / (3,0);(3,1)", "A - Sunk"],
    ["6,0;6,0 / 1,0 / A;3,0;1,0;1,0;E / 3,5;1,0", "4:bad_number"],
    ['6,6 / 1 / A,3,1,1,E / "3,0","1,0" / "4,0","1,0"', "4:ambiguous_number 5:ambiguous_number"],
    ["5000,5000 / 1 / A,3,1,1,E / 1 200,1 300", "4:ambiguous_number"],
    ["5000 5000 / 1 / A 3 1 1 E / 1\u00a0200 1\u00a0300", "4:ambiguous_number"],
    ["1,000 1,000 / 1 / A 3 1 1 E", "1:ambiguous_number"],
    ["6,6 / 1 / A,3,1,1,E / (3),1", "4:ambiguous_number"],
    ["6,6 / 1 / A,3,1,1,E / #N/A,#N/A / #REF!,3 / #TODO!,,,", "4:bad_number 5:bad_number"],
    ["6,6 / 1 / A,3,1,1,E / -,- / 3,-", "4:bad_number 5:bad_number"],
  ])("%s", async (text, outcome) => expect(await outcomeOf(text)).toBe(outcome));
});

describe("reads names with spaces, and never a stray number", () => {
  test.each([
    ["6 6 / 1 / North Sea Star 3 1 1 E", "North Sea Star - Survived"],
    ["6 6 / 1 / Ship 2, 3, 1, 1, E", "Ship 2 - Survived"],
    ['6,6 / 1 / "Smith, J",3,1,1,E', "Smith, J - Survived"],
    ['6 6 / 1 / "A 3 “1” 1 E"', "A - Survived"],
    ['"6 6","1","A 3 1 1 E","3 1","0 0"', "A - Sunk"],
    ["6,6 / 1 / A 3,1,1,E", "A - Survived"],
    ['6 6 / 1 / "Ship 2" 3 1 E', "3:bad_number"],
    ["6;6 / 2 / Ship 1;3;1;E / Ship 2;0;0;1;N", "3:bad_number"],
    ["6 6 / 1 / A O 1 1 E", "3:bad_number"],
    ["6,6 / 1 / Gull,UK,3,1,1,E", "3:bad_number"],
    ["6 6 / 1 / A,9 3 1 1 E", "3:bad_direction"],
    ["6,6 / 1 / Ship 1: A,3,1,1,E", "A - Survived"],
    ["6 6 / 1 / Ships:A 3 1 1 E", "A - Survived"],
    ['6 6 / 1 / "Ship 2" 3 1 1 E / Output: Ship 2 - Survived', "Ship 2 - Survived"],
  ])("%s", async (text, outcome) => expect(await outcomeOf(text)).toBe(outcome));
});

describe("never loses part of a name", () => {
  test.each([
    ['6,6 / 1 / "Alpha / Two",3,1,1,E / 3,1', "3:bad_name"],
    ['6,6 / 2 / A,3,1,1,E / "Sea / Wolf",0,0,3,N', "4:bad_name"],
    [
      '6,6 / 3 / A,3,1,1,E / "Old Grey / Sea / 2",0,0,3,N / C,5,5,1,Q',
      "4:bad_name 6:wrong_ship_count 7:bad_direction",
    ],
    ['6,6 / 1 / "Ship / Two",3,1,1,E', "3:bad_name"],
    ["6 6 / 1 / Ships # one is enough / A 3 1 1 E", "A - Survived"],
  ])("%s", async (text, outcome) => expect(await outcomeOf(text)).toBe(outcome));

  test.each([
    ['"Sea\nWolf",0,0,3,N', "line break"],
    ["Ship #2,0,0,3,N", "#, which starts a comment"],
    ['"Ship #2",0,0,3,N', "#, which starts a comment"],
    ["Wolf #2,0,0,3,N", "#, which starts a comment"],
  ])("and says what cut %j short", async (ship, cause) => {
    const refusal = await resolveScenario(`6,6\n2\nA,3,1,1,E\n${ship}\n3,1`).catch((error) => error);
    expect(refusal.problems).toEqual([expect.objectContaining({ message: expect.stringContaining(cause) })]);
  });
});

describe("gives one line for each mistake", () => {
  test.each([
    ["6 6 / 1 / A 3 1 1 E / y,x / 1,3", "4:bad_number"],
    ["6 6 / 1 / A 3 1 1 E / Shots: 2 / 3 1", "4:short_record"],
    ["9,9 / 1 / B,1,3,0,1,S", "3:bad_direction"],
    ["6 6 / 1 / A 3 1 1 E / 0 0 / B7 / C7", "5:bad_number 6:bad_number"],
    ["6 / 6 / 1 / A 3 1 1 E / 3 1", "1:short_record"],
    ["6 6 / A 3 1 1 E / B 0 0 0 N / 3 1", "2:bad_number 3:bad_length"],
    ["6 6 / 1 / A 3 1 1 E / B 0 0 1 N / C 0 2 1 Q / 3 1", "4:wrong_ship_count 5:bad_direction"],
    ["6 6 / 3 / A 3 1 1 Q / B 0 0 1 N / 3 1", "3:bad_direction 5:wrong_ship_count"],
    ["6 6 / 1 / A 3 1 1 Q / B 0 0 1 N / 3 1", "3:bad_direction 4:wrong_ship_count"],
    ["6 6 / 2 / A 3 1 1 Q / A 0 0 1 N", "3:bad_direction 4:duplicate_name"],
    ["6 6 / 2 / Ship 1 3 1 2 E / Ship 2 0 0 2 N", "3:bad_direction 4:bad_direction"],
    ["Width: 6 / Height: 6 / Ships: 1 / A 3 1 2 E / 3 1", "1:short_record"],
    [
      "6,6 / 1 / name,len,x,y,dir / A,2,3,1,E / B,2,0,0,N / 3,x",
      "3:bad_number 5:wrong_ship_count 6:bad_number",
    ],
    ["6;6 / 1 / A 3 1 2 E / 3,0;1,0", "4:ambiguous_number"],
    ["6 6 / 1 / oops / A 3 1 1 E / 3 1", "3:short_record"],
    ["6 6 3 A 3 1 1 Q B 0 0 1 N C 5 5 1 N / 3 1", "1:bad_direction"],
    ["6 x / three / A 3 1 1 E / A 0 0 1 N", "1:bad_number 2:bad_number 4:duplicate_name"],
    ["Ocean: 6 6 / Ships: 1 / A 3 1 1 Q / Shots: 3 1 0 0 1", "3:bad_direction 4:short_record"],
    ["6 6 / 3 / A 3 1 1 E / 3 1 / 4 / 0 0", "4:wrong_ship_count 5:short_record"],
    ["6 6 / 2 / A 3 1 1 E / 3 1 / B 0 0 1 N / 0 0", "4:wrong_ship_count"],
    ["6 6 / 2 / A 3 1 / 1 E / B 0 0 1 N", "3:short_record 4:bad_number"],
    [
      "6 6 / 2 / 3 1 1 E / B 0 0 1 N mine / O O / 3 1 a fine shot",
      "3:wrong_ship_count 4:bad_number 5:bad_number 6:bad_number",
    ],
    ["6 6 3 A 3 1 0 E B 0 0 1 N C 9 9 1 N 3 x 4 4", "1:bad_length 1:ship_outside 1:bad_number"],
    ["6 6 / 1 / A 3 1 1 E / 3 1 / 6 6 / 1 / B 3 1 1 E", "5:second_scenario"],
    ["6 6 1 A 3 1 1 E 3 1 / 6 6 1 A 3 1 1 E 3 1", "2:second_scenario"],
    [
      "6 6 1 A 3 1 1 E / Expected output: A - Survived / Test 2: / Input: 6 6 0",
      "3:second_scenario 4:second_scenario",
    ],
  ])("%s", async (text, outcome) => expect(await outcomeOf(text)).toBe(outcome));

  test.each([
    [50, false],
    [51, true],
  ])("and of %i lists fifty", async (count, hasMoreProblems) => {
    const refusal = await resolveScenario(`6 6\n0\n${"3\n".repeat(count)}`).catch((error) => error);
    expect([refusal.problems.length, refusal.hasMoreProblems]).toEqual([50, hasMoreProblems]);
  });

  test("and bounds the labels, which are slow to judge", async () => {
    expect(await outcomeOf(`6 6 0\n${"x,y\n".repeat(10_001)}`)).toBe("10002:limit_exceeded");
  });
});
