import kafkajs from "kafkajs";
import { compressFrameSync } from "lz4-napi";
import { compressSync } from "snappy";
import { expect, test } from "vitest";
import { registerCodecs } from "./codecs.ts";

const text = "a".repeat(100);
const framed = (block) => Buffer.concat([Buffer.from([0, 0, 0, block.length]), block]);
const xerialHeader = Buffer.from("82534e41505059000000000100000001", "hex");

test.each([
  ["Snappy", compressSync(text)],
  ["Snappy", Buffer.concat([xerialHeader, framed(compressSync(text.slice(30))), framed(compressSync(text.slice(70)))])],
  ["LZ4", compressFrameSync(text)],
  // A frame with no content size, as Java streams it, holding one run-length block.
  ["ZSTD", Buffer.from("28b52ffd000023030061", "hex")],
])("%s (%#) gives a Buffer", async (name, bytes) => {
  registerCodecs();
  expect(await kafkajs.CompressionCodecs[kafkajs.CompressionTypes[name]]().decompress(bytes)).toEqual(
    Buffer.from(text),
  );
});
