export { decodeJson, decodeJsonLines, decodeRecord, type Incoming, type Origin, parseJson } from "./decode.ts";
export { readDuration } from "./duration.ts";
export { type LabelEvent, type PredictionEvent, parseEvent, type Rejection, rejection } from "./event.ts";
export { readInstant } from "./instant.ts";
export { eventJsonSchema } from "./json-schema.ts";
export { follow, joinId } from "./path.ts";
export { quote } from "./quote.ts";
export { type RawScalar, readBinaryLabel, readNumber } from "./scalars.ts";
export { fromFloat16, fromFloat32 } from "./short-floats.ts";
