// Bundles scripts and styles. Usage: node bundle.js FOLDER < JSON list of jobs
import { readFileSync } from "node:fs";
import { bundle } from "./bundler.js";

/** @type {import("./bundler.js").Job[]} */
const jobs = JSON.parse(readFileSync(0, "utf8"));
const outdir = process.argv[2];
// esbuild has already printed the error.
await Promise.all(jobs.map((job) => bundle({ ...job, outdir }))).catch(() => process.exit(1));
