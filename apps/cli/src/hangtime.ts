#!/usr/bin/env node
import { main } from "./main.ts";

// Each write hears of its own failure. An error with no listener would end the process with the wrong code.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

process.exitCode = await main(process.argv.slice(2), process);
