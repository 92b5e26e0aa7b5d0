export { decodeJson, decodeJsonLines, decodeRecord, type Incoming, type Origin } from "./decode.ts";
export { type LabelEvent, type PredictionEvent, type Refusal, refusal } from "./event.ts";
export { readName } from "./fields.ts";
export { readInstant } from "./instant.ts";
export { quote } from "./quote.ts";
export { readBinaryWord, readNumber, type Word } from "./words.ts";
