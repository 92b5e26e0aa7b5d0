// Times the built library in a process of its own, on the files that the peers read.
import { readFileSync } from "node:fs";
import { binary, RollingAuc } from "@rocwatch/metrics";

const [job, folder, ...numbers] = process.argv.slice(2);
const labels = new Uint8Array(readFileSync(`${folder}/labels.bin`));
const scores = new Float64Array(new Uint8Array(readFileSync(`${folder}/scores.bin`)).buffer);

function timed(work) {
  const start = performance.now();
  const { value } = work();
  return { value, seconds: (performance.now() - start) / 1000 };
}

function auc() {
  const runs = Array.from({ length: 5 }, () => timed(() => binary.auc({ labels, scores })));
  return runs.sort((a, b) => a.seconds - b.seconds)[2];
}

function rolling(window, updates) {
  const metric = new RollingAuc(window);
  for (let i = 0; i < window; i++) metric.update({ score: scores[i], label: labels[i] });
  return timed(() => {
    let read;
    for (let i = window; i < window + updates; i++) {
      metric.update({ score: scores[i], label: labels[i] });
      read = metric.get();
    }
    return read;
  });
}

console.log(JSON.stringify({ auc, rolling }[job](...numbers.map(Number))));
