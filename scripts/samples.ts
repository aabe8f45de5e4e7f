// The manual's code samples, as programs.
//
// A ```ts block that imports something starts a program, and one that does not continues the one before it.
// A ```text block straight after a ```ts block is part of what that program must print.
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";

export interface Sample {
  /** A file name without its extension. It ends in `.test` if vitest runs it. */
  name: string;
  code: string;
  prints: string[];
}

export function readSamples(): Sample[] {
  const pages = [...readdirSync("."), ...readdirSync("docs").map((name) => `docs/${name}`)];
  return pages.filter((page) => page.endsWith(".md")).flatMap(samplesOn);
}

function samplesOn(page: string): Sample[] {
  const samples: Sample[] = [];
  const blocks = readFileSync(page, "utf8").matchAll(/^```ts\n(.*?)^```\n*(?:```text\n(.*?)^```)?/gms);
  for (const [, code, prints] of blocks) {
    if (/^import /m.test(code) || samples.length === 0) {
      const suffix = code.includes('from "vitest"') ? ".test" : "";
      samples.push({ name: `${basename(page, ".md")}-${samples.length + 1}${suffix}`, code: "", prints: [] });
    }
    const sample = samples[samples.length - 1];
    sample.code += code;
    if (prints) sample.prints.push(prints);
  }
  return samples;
}
