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

test("the smallest detour is kept", () => {
  expect(arrowOf("31 32 33 23 24 25 35")).toEqual(cells("31 33 23 25 35"));
});
