// The page carries the program and its resources as a gzipped tar file, in base64.

export type Bytes = Uint8Array<ArrayBuffer>;

const BLOCK = 512;

export function decodeBase64(text: string): Bytes {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

/** Throws once more than `most` bytes have come out. */
export async function transform(
  bytes: Bytes,
  stream: CompressionStream | DecompressionStream,
  most = Infinity,
): Promise<Bytes> {
  const reader = new Blob([bytes]).stream().pipeThrough(stream).getReader();
  const chunks: Bytes[] = [];
  for (let length = 0, next; !(next = await reader.read()).done; chunks.push(next.value)) {
    length += next.value.length;
    if (length > most) throw new RangeError("Too large");
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** By name. */
export async function unpack(base64: string): Promise<Map<string, Bytes>> {
  const tar = await transform(decodeBase64(base64), new DecompressionStream("gzip"));
  const field = (start: number, length: number): string =>
    new TextDecoder()
      .decode(tar.subarray(start, start + length))
      .split("\0", 1)
      .join("");
  const files = new Map<string, Bytes>();
  for (let at = 0; at < tar.length && tar[at] !== 0;) {
    const size = parseInt(field(at + 124, 12), 8);
    files.set(field(at, 100), tar.subarray(at + BLOCK, at + BLOCK + size));
    at += BLOCK + Math.ceil(size / BLOCK) * BLOCK;
  }
  return files;
}
