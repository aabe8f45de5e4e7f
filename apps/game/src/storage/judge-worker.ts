import { judge } from "./judge.ts";

addEventListener("message", ({ data }) => postMessage(judge(data)));
