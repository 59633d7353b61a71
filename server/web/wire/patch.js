// Applying the server's JSON Patch operations (RFC 6902) to a room's or a tournament's state.

/**
 * Returns a new state, which shares with the old one whatever has not changed.
 * @template T
 * @param {T} state
 * @param {Wire.PatchOperation[]} ops
 * @returns {T}
 */
export function patched(state, ops) {
  for (const op of ops) {
    const keys = op.path.split("/").map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
    state = changed(state, keys.slice(1), op);
  }
  return state;
}

/** @type {(parent: any, keys: string[], op: Wire.PatchOperation) => any} */
function changed(parent, [key = "", ...rest], op) {
  const given = op.op === "remove" ? [] : [op.value];
  const values = rest.length ? [changed(parent[key], rest, op)] : given;
  if (Array.isArray(parent)) {
    const copy = [...parent];
    copy.splice(Number(key), op.op === "add" && !rest.length ? 0 : 1, ...values);
    return copy;
  }
  const copy = { ...parent, [key]: values[0] };
  if (!values.length) delete copy[key];
  return copy;
}
