import { Command, CommanderError } from "commander";
import { builtInCourses, InputError } from "hangtime/modes";
import { type RunFlags, runScenario } from "./run.ts";
import { asText, EXIT, jsonLine, print, type Terminal } from "./terminal.ts";

/** Runs a command line, and returns its exit code. */
export async function main(args: string[], terminal: Terminal): Promise<number> {
  const { stdout, stderr } = terminal;
  const program = new Command("hangtime")
    .description(
      "Hangtime's physics, with no browser. Exit 0: done or holds. 1: does not hold. 2: bad input.",
    )
    .exitOverride()
    .configureOutput({
      writeOut: (text) => stdout.write(text),
      writeErr: (text) => stderr.write(text.split("\n").map(asText).join("\n")),
    });

  program
    .command("run")
    .description("simulate a scenario, and print a JSON line for each event")
    .argument("<scenario>", "a JSON file")
    .option("--trace", "also print a pose line each tick")
    .option("--quiet", "print only the end line")
    .action((path: string, flags: RunFlags) => runScenario(path, flags, terminal));

  program
    .command("courses")
    .description("print a JSON line for each built-in course")
    .action(() => {
      const lines = builtInCourses().map(({ id, course }) =>
        jsonLine({ id, mode: course.mode, name: course.name }),
      );
      return print(stdout, lines.join(""));
    });

  try {
    await program.parseAsync(args, { from: "user" });
    return EXIT.holds;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.holds : EXIT.badInput;
    if (!(error instanceof InputError)) throw error;
    stderr.write(`hangtime: ${asText(error.message)}\n`);
    return EXIT.badInput;
  }
}
