import { describe, expect, test } from "vitest";
import { cautionsAbout } from "./cautions.ts";
import { Listing, locateErrors, parseDiagnostics } from "./diagnostics.ts";
import { dialectsOf, flagsFor, widenLongs } from "./dialect.ts";
import { lackBehind, lackBehindLink, lackInWarnings } from "./gaps.ts";
import { mend } from "./mending.ts";
import { accessAt } from "./strays.ts";

const told = (...rows: string[]) => parseDiagnostics(rows.join("\n"));

describe("before compiling", () => {
  test.each([
    ["long a = 1L + 0xFul + LONG_MAX;", "long long a = 1LL + 0xFuLL + LLONG_MAX;"],
    ["unsigned long int a = atol(s);", "unsigned long long int a = atoll(s);"],
    ["long long i = v.size() - 1;", "long long i = v.size() - 0ULL - 1;"],
  ])("%s is widened", (source, widened) => expect(widenLongs(source)).toBe(widened));

  test.each([
    "long /* very */ long a = 1LL; long double b = 1.5L;",
    `puts("long 1L"); // long\nchar c = '"'; auto s = R"x(long )" long)x"; int belong;`,
    "int i = v.size() - 1;",
    "#define long long long\nlong a;",
  ])("%s stays", (source) => expect(widenLongs(source)).toBe(source));

  test("only a program with nothing of C++ in it is tried as C", () => {
    expect(dialectsOf("#include <stdio.h>\n// using namespace std;")).toEqual(["c", "cpp"]);
    for (const sign of ["#include <bits/stdc++.h>", "# include<vector>", "std::sort"]) {
      expect(dialectsOf(sign)).toEqual(["cpp"]);
    }
  });

  test("a rare header is added where it is used", () => {
    expect(flagsFor("mt19937 dice;", "cpp")).toContain("random");
    expect(flagsFor("// mt19937", "cpp")).not.toContain("-include");
  });
});

describe("mending", () => {
  test("a name of the program's is changed, but not where the library's is meant", () => {
    const clash = told(
      "main.cpp:2:1: error: reference to 'size' is ambiguous",
      "main.cpp:1:5: note: candidate found by name lookup is 'size'",
      "/usr/include/c++/v1/size.h:3:1: note: candidate found by name lookup is 'std::size'",
    );
    expect(mend('int size;\nsize = v.size() + p.size + std::size(a); "size";', clash)).toBe(
      'int size$_;\nsize$_ = v.size() + p.size$_ + std::size(a); "size";',
    );
  });

  test("a name that the program itself has twice is left as an error", () => {
    const twice = told("main.cpp:1:12: error: redefinition of 'n'", "main.cpp:1:5: note: previous");
    expect(mend("int n; int n;", twice)).toBe("int n; int n;");
  });

  test("a format gets the width of its argument, after Korean text too", () => {
    const mismatch = (from: number, to: number, type: string, fix: string) => [
      `main.cpp:1:30: warning: format specifies type ${type} but the argument has another`,
      `fix-it:"main.cpp":{1:${from}-1:${to}}:"${fix}"`,
    ];
    const both = told(
      ...mismatch(13, 16, "'long'", "%lld"),
      ...mismatch(17, 21, "'long long'", "%zu"),
    );
    expect(mend('printf("답 %ld %lld", a, b);', both)).toBe('printf("답 %lld %zd", a, b);');
    const mistake = told(...mismatch(8, 10, "'int *'", "%lld"));
    expect(mend('scanf("%d", &a);', mistake)).toBe('scanf("%d", &a);');
  });
});

describe("whose fault it is", () => {
  test.each([
    ["main.cpp:1:1: error: expected ';' after expression", undefined],
    ["main.cpp:1:1: error: use of undeclared identifier 'cnt'", undefined],
    ["main.cpp:1:1: fatal error: 'iostrem' file not found", undefined],
    [
      "/usr/a.h:1:1: error: invalid operands to binary expression ('const P' and 'const P')",
      undefined,
    ],
    [
      "main.cpp:1:1: error: no member named '_Find_first' in 'std::bitset<9>'",
      { feature: "_Find_first" },
    ],
    ["main.cpp:1:1: fatal error: 'immintrin.h' file not found", { feature: "immintrin.h" }],
    ["/usr/a.h:1:1: error: static assertion failed", "compiler"],
    ["clang: something else", "compiler"],
  ])("%s", (message, lack) => expect(lackBehind(told(message), false)).toEqual(lack));

  test("in linking", () => {
    const behind = (name: string) => lackBehindLink(`wasm-ld: error: undefined symbol: ${name}`);
    expect(["main", "_Z5solvev", "fork"].map(behind)).toEqual([
      undefined,
      undefined,
      { feature: "fork" },
    ]);
  });

  test("a shift that only a 64-bit size_t allows", () => {
    const shift = told("main.cpp:1:1: warning: shift count >= width [-Wshift-count-overflow]");
    expect(lackInWarnings(shift, "return (size_t)x << 32;")).toEqual({ feature: "64-bit size_t" });
    expect(lackInWarnings(shift, "return 1 << 32;")).toBeUndefined();
  });
});

describe("cautions", () => {
  test("a clash is told only where a judge has it too", () => {
    const names = ["map", "index", "y1"];
    expect(cautionsAbout("#include <cstring>", names, [])).toEqual([{ clash: "index" }]);
    expect(cautionsAbout("#include <bits/stdc++.h>", names, [])).toHaveLength(3);
  });

  test("warnings are told once for each sort", () => {
    const warnings = told(
      "main.cpp:2:1: warning: format specifies type 'int *' but the argument has type 'long long *'",
      "main.cpp:3:1: warning: format specifies type 'int *' but the argument has type 'int'",
      "main.cpp:4:1: warning: treating Unicode character as whitespace [-Wunicode-whitespace]",
      "main.cpp:5:1: warning: treating Unicode character as whitespace [-Wunicode-whitespace]",
    );
    expect(cautionsAbout("", [], warnings)).toEqual([{ noAddress: 3 }, { oddSpace: 4 }]);
  });

  test.each([
    ['ios::sync_with_stdio(0); cin >> n; scanf("%d", &m);', ["mixedStreams"]],
    ['ios::sync_with_stdio(false); std::cout << n; puts("");', ["mixedStreams"]],
    ['ios::sync_with_stdio(false); cin >> n; printf("%d", n); // cout << n', []],
    ['cin >> n; scanf("%d", &m);', []],
  ])("%s", (code, cautions) => expect(cautionsAbout(code, [], [])).toEqual(cautions));
});

test("errors are found again in their text, but not in the lines that it quotes", () => {
  const listing = new Listing("main.cpp", 'one();\nputs("main.cpp:9: error: no");');
  const errors = listing.errors([1, 2, 0].map((line) => ({ line, text: `at ${line}` })));
  expect(locateErrors(`${errors}Assertion failed: n < 0 (main.cpp: main: 4)`)).toEqual([
    { line: 1, message: "at 1" },
    { line: 2, message: "at 2" },
    { line: 4, message: "Assertion failed: n < 0" },
  ]);
});

test.each([
  ["if (seen[x + dx[d]][y]) go();", 5, "seen[x + dx[d]][y]"],
  ["if (seen[x + dx[d]][y]) go();", 14, "dx[d]"],
  ["/* 칸 */ map$_.at(x).at(y) = 1;", 20, "map.at(x).at(y)"],
  ["n += at.cells[f(i)];", 9, "at.cells[f(i)]"],
  ["VISIT(x, y);", 1, undefined],
])("the access in %s at column %i", (line, column, access) => {
  expect(accessAt(`\n${line}`, 2, column)).toBe(access);
});
