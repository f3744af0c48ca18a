/** False where the page may not copy. The field's text is then selected, for the user to copy. */
export async function copyFrom(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.hidden = false;
    field.focus();
    field.select();
    // Deprecated, but the only way on plain HTTP and in a frame without allow="clipboard-write".
    return document.execCommand("copy");
  }
}
