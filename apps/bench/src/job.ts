// The far end of `isolated`. To profile a job: node --cpu-prof apps/bench/dist/job.js ride '["ours", "bmx", 1]'
import * as jobs from "./jobs.ts";

const [name, args] = process.argv.slice(2);
const job = Reflect.get(jobs, name) as (...args: unknown[]) => unknown;
console.log(JSON.stringify(await job(...JSON.parse(args))));
