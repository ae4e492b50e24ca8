import { expect, test } from "vitest";
import { cornersOf, extended } from "./path.ts";

const cells = (text: string) => text.split(" ").map((it) => ({ row: +it[0], col: +it[1] }));
const arrowOf = (drag: string) => cornersOf(cells(drag).reduce(extended, []));

test("an arrow names only the cells where a drag turns", () => {
  expect(arrowOf("00 01 02 12 22")).toEqual(cells("00 02 22"));
  expect(arrowOf("00 01 11")).toEqual(cells("00 01 11"));
  expect(arrowOf("00 01 11 10 00")).toEqual(cells("00 01 11 10 00"));
});

test("going back takes cells off", () => {
  expect(arrowOf("00 01 02 12 02 03")).toEqual(cells("00 03"));
});

test("a slanting drag is a straight arrow, and a winding one is not", () => {
  expect(arrowOf("00 01 11 12 22 23 33")).toEqual(cells("00 33"));
  expect(arrowOf("00 03 13 10 20 23")).toEqual(cells("00 03 13 10 20 23"));
});
