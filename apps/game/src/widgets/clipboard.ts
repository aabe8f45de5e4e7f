/** Resolves to whether it was copied. Browsers keep the clipboard from pages on plain HTTP, and from some frames. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
