/** HTML that is safe as it stands. Any other value that is put into it is text. */
export interface Markup {
  readonly html: string;
}

type Part = Markup | string | number | false | undefined | readonly Part[];

export function html(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  return { html: strings.map((text, i) => text + write(parts[i])).join("") };
}

function write(part: Part): string {
  if (part === undefined || part === false) return "";
  if (typeof part !== "object") return String(part).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return "html" in part ? part.html : part.map(write).join("");
}

export function round(value: number, digits = 6): number {
  return +value.toPrecision(digits);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
