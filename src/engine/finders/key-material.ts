/** Whether a run of base64 characters looks like encoded bytes, as opposed to a long identifier, path or hex number. */
export function isKeyMaterial(run: string): boolean {
  const capitals = run.replace(/[^A-Z]/g, '').length;
  return capitals >= run.length / 5 && /[a-z]/.test(run) && (/[\d+]/.test(run) || capitals >= run.length / 3);
}
