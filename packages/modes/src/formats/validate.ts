import * as v from "valibot";

/** Input that cannot be used. The message names the field and the cause, and may quote the user's text. */
export class InputError extends Error {
  override name = "InputError";

  constructor(field: string, cause: string) {
    super(field === "" ? cause : `${field}: ${cause}`);
  }
}

const LONGEST_QUOTE = 60;

/** Checks `value`, which sits at `field` of its file. */
export function validate<Output>(
  schema: v.GenericSchema<unknown, Output>,
  value: unknown,
  field = "",
): Output {
  const result = v.safeParse(schema, value, { abortEarly: true, message: describe });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new InputError(pathTo(field, issue.path?.map(({ key }) => key) ?? []), issue.message);
}

/** Such as `course.ground[3]`. */
export function pathTo(field: string, keys: readonly unknown[]): string {
  const steps = keys.map((key) => (typeof key === "number" ? `[${key}]` : `.${shorten(key)}`));
  return (field + steps.join("")).replace(/^\./, "");
}

export function shorten(value: unknown): string {
  const text = String(value);
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

function describe({ expected, received }: v.BaseIssue<unknown>): string {
  return received === "undefined" ? "missing" : `expected ${expected}, but got ${shorten(received)}`;
}
