// Producers choose the compression, and kafkajs knows only gzip. The worker never writes, so these only read.
import { decompress as unzstd } from "fzstd";
import kafkajs from "kafkajs";
import { decompressFrame } from "lz4-napi";
import { uncompressSync } from "snappy";

const XERIAL_MAGIC = Buffer.from("\x82SNAPPY\0", "latin1");
const XERIAL_HEADER_BYTES = 16;

const unsnappyBlock = (block: Buffer): Buffer => Buffer.from(uncompressSync(block, { asBuffer: true }));

/** librdkafka writes one raw block. Java writes a header, and then blocks that are each led by their length. */
function unsnappy(bytes: Buffer): Buffer {
  if (!bytes.subarray(0, XERIAL_MAGIC.length).equals(XERIAL_MAGIC)) return unsnappyBlock(bytes);
  const blocks: Buffer[] = [];
  for (let start = XERIAL_HEADER_BYTES; start < bytes.length; ) {
    const end = start + 4 + bytes.readUInt32BE(start);
    blocks.push(unsnappyBlock(bytes.subarray(start + 4, end)));
    start = end;
  }
  return Buffer.concat(blocks);
}

export function registerCodecs(): void {
  const { CompressionCodecs, CompressionTypes } = kafkajs;
  const reading = (read: (bytes: Buffer) => Buffer | Promise<Buffer>) => () => ({
    decompress: async (bytes: Buffer) => read(bytes),
  });
  CompressionCodecs[CompressionTypes.Snappy] = reading(unsnappy);
  CompressionCodecs[CompressionTypes.LZ4] = reading(decompressFrame);
  CompressionCodecs[CompressionTypes.ZSTD] = reading((bytes) => Buffer.from(unzstd(bytes)));
}
