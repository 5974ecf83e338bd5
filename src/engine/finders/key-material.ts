/** Whether a run of base64 characters looks like encoded bytes, as opposed to a long identifier, path or hex number. */
export function isKeyMaterial(run: string): boolean {
  const outsideWords = run.replace(/[a-z]{4,}/g, '').length;
  return outsideWords >= run.length * 0.55 && /[a-z]/.test(run) && /[A-Z]/.test(run);
}
