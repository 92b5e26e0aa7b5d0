// Preloaded into rocwatch and its threads. Without it a stored id, reject or notice would expire as the file ages.
const { now } = Date;
const shift = Number(process.env.ROCWATCH_TEST_CLOCK_SHIFT);
Date.now = () => now() + shift;
