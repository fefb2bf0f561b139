// Tells a receipt from a list or a level, before any module is fetched for it.
import type { GivenFile } from '../../bridge/files';

/** A program that sorts keys puts both marks after the entries. */
const BYTES_AT_EACH_END = 1 << 16;

/** Without its zeros and its byte-order mark, ASCII reads the same in every encoding. */
function asciiOf(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes.filter((byte) => byte > 0 && byte < 0x80));
}

/** A damaged one counts too, so that it gets a verdict. */
export function isReceipt({ bytes }: GivenFile): boolean {
  const [start = '', end = ''] = [
    bytes.subarray(0, BYTES_AT_EACH_END),
    bytes.subarray(-BYTES_AT_EACH_END),
  ].map(asciiOf);
  const mark = /"kind"\s*:\s*"tessera raffle"|"seal"\s*:\s*"/;
  return /^\s*\{/.test(start) && (mark.test(start) || mark.test(end));
}
