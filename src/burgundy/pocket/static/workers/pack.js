/** A pack: the length of an index, the index as JSON, and then each file's bytes. */

const LENGTH_BYTES = 4;

/**
 * The files of a pack, by name. They share the pack's memory.
 * @param {ArrayBuffer} pack
 */
export function unpack(pack) {
  const indexLength = new DataView(pack).getUint32(0);
  const index = new TextDecoder().decode(new Uint8Array(pack, LENGTH_BYTES, indexLength));
  /** @type {Map<string, Uint8Array<ArrayBuffer>>} */
  const files = new Map();
  let start = LENGTH_BYTES + indexLength;
  for (const [name, size] of JSON.parse(index)) {
    files.set(name, new Uint8Array(pack, start, size));
    start += size;
  }
  return files;
}
