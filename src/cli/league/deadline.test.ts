import { expect, test } from "vitest";
import { parseDeadline } from "./deadline.ts";

test.each([
  ["2030-01-31", new Date(2030, 0, 31, 23, 59, 59)],
  [" 2030-01-31 9:05 ", new Date(2030, 0, 31, 9, 5)],
  ["2030-01-31T18:00+01:00", new Date(Date.UTC(2030, 0, 31, 17))],
  ["2030-01-31 18:00 -0530", new Date(Date.UTC(2030, 0, 31, 23, 30))],
  ["2030-01-31 18:00 UTC", new Date(Date.UTC(2030, 0, 31, 18))],
  ["2030-01-31T18:00:01.500Z", new Date(Date.UTC(2030, 0, 31, 18, 0, 1, 500))],
])("%j is a deadline", (text, date) => {
  expect(parseDeadline(text)).toBe(date.getTime());
});

test.each(["", "01/02/2030", "2030-02-30", "2030-13-01", "2030-01-31 25:00", "tomorrow"])(
  "%j is refused",
  (text) => {
    expect(() => parseDeadline(text)).toThrow(/the deadline must be a date such as/);
  },
);
