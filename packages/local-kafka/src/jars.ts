import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import which from "which";

export const KAFKA_VERSION = "4.4.0";

const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "rocwatch");
const JARS = join(CACHE, `kafka-${KAFKA_VERSION}`);
const POM = `<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>rocwatch</groupId>
  <artifactId>local-kafka</artifactId>
  <version>0</version>
  <dependencies>
    <dependency>
      <groupId>org.apache.kafka</groupId>
      <artifactId>kafka_2.13</artifactId>
      <version>${KAFKA_VERSION}</version>
    </dependency>
  </dependencies>
</project>`;

/** What must be installed before a broker can start, and how to get it. Undefined when nothing is missing. */
export function missingForKafka(): string | undefined {
  const hasJava = which.sync("java", { nothrow: true });
  if (hasJava && (existsSync(JARS) || which.sync("mvn", { nothrow: true }))) return undefined;
  const how = "apt-get install default-jdk-headless maven, or brew install openjdk maven";
  return `a local Kafka broker needs Java 17 or newer and Maven on the PATH (${how})`;
}

/** The classpath of Apache's broker. Its jars are fetched through Maven the first time. */
export async function brokerClasspath(): Promise<string> {
  if (!existsSync(JARS)) {
    await mkdir(CACHE, { recursive: true });
    const work = await mkdtemp(join(CACHE, "fetch-"));
    try {
      await writeFile(join(work, "pom.xml"), POM);
      const goal = ["-q", "-B", "dependency:copy-dependencies", "-DincludeScope=runtime", "-DoutputDirectory=jars"];
      await promisify(execFile)("mvn", goal, { cwd: work }).catch((cause) => {
        throw new Error(`Maven could not fetch Kafka ${KAFKA_VERSION}: ${cause.stdout || cause.message}`, { cause });
      });
      // Moved into place whole, so a broken download is never used. Another process may have been quicker.
      await rename(join(work, "jars"), JARS).catch((error) => (existsSync(JARS) ? undefined : Promise.reject(error)));
    } finally {
      await rm(work, { recursive: true, force: true });
    }
  }
  return join(JARS, "*");
}
