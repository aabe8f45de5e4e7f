import { describe, expect, test } from "vitest";
import { isLink, readLink, writeLink } from "../index.ts";
import released from "../released/links.frozen.json";

const BASE = "https://example.com/play/";
const wrap = (link, between) => link.replace(/.{60}/g, `$&${between}`);

const CARRIERS = {
  "Markdown's escapes": (link) => link.replace(/[_#.-]/g, "\\$&"),
  "Markdown's other emphasis": (link) => link.replace(/_([^_]+)_/g, "*$1*"),
  "a shortened label": (link) => `[${link.slice(0, 70)}…](${link})`,
  "percent-encoding": (link) => link.replaceAll("_", "%5F").replaceAll("-", "%2d"),
  "a redirector": (link) => `https://example.org/?url=${encodeURIComponent(link)}&data=1`,
  "two redirectors": (link) => `https://example.org/?q=${encodeURIComponent(encodeURIComponent(link))}`,
  "a quoted reply": (link) => `They wrote:\n> > ${wrap(link, "\r\n> > ")}`,
  "quoted-printable mail": (link) => wrap(link.replaceAll("=", "=3D"), "=\r\n"),
  "invisible break points": (link) => wrap(link, "\u200b\u00ad"),
  HTML: (link) => wrap(link, "<wbr>").replace("&", "&amp;"),
  "em dashes": (link) => link.replaceAll("--", "—"),
  "en dashes": (link) => link.replaceAll("---", "—").replaceAll("--", "–"),
  "non-breaking hyphens": (link) => link.replaceAll("-", "\u2011"),
};

const old = released
  .map(({ link }) => `${BASE}${link}&tick=5`)
  .find((link) => /_.+_/.test(link) && link.includes("--"));
const renewed = writeLink(readLink(old), { base: BASE, tick: 5 });

describe.each(Object.entries(CARRIERS))("through %s", (_, carry) => {
  test("a released link and a new one both open", () => {
    expect(carry(old)).not.toBe(old);
    for (const link of [old, renewed]) {
      expect(isLink(carry(link))).toBe(true);
      const { result, tick } = readLink(carry(link));
      expect([result, tick]).toEqual([readLink(old).result, 5]);
    }
  });
});

test("a new link has only letters, digits and single full stops", () => {
  for (const { link } of released)
    expect(writeLink(readLink(link), { base: "" })).toMatch(/^#run2(\.[A-Za-z0-9]+)+$/);
});

test("a link that lacks one character says so", () => {
  expect(() => readLink(released[0].link.slice(0, -1))).toThrow("its last character is missing");
});

test("JSON that mentions a link is no link", () => {
  expect(isLink(JSON.stringify({ mode: "bmx", name: old }))).toBe(false);
});
