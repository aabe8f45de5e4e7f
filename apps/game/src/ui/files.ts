import { h } from "./dom.ts";

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  h("a", {
    href,
    download: `${name
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, "-")
      .slice(0, 80)}.json`,
  }).click();
  // The download reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function pickFile(onPick: (file: File) => void): void {
  const input = h("input", {
    type: "file",
    accept: ".json,.txt",
    onchange: () => input.files?.[0] && onPick(input.files[0]),
  });
  input.click();
}
