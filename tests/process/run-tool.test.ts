import { expect, test } from "bun:test";
import { join } from "node:path";
import { commandBehindShim } from "../../src/core/process/find-tool.ts";
import { runTool } from "../../src/core/process/run-tool.ts";
import { isRunning } from "../support/processes.ts";
import { sandbox, writeFile } from "../support/sandbox.ts";
import { standIn } from "../support/stand-in.ts";

const PATIENT = { timeoutMs: 60_000 };
const tool = (behave) => standIn(sandbox(), "tool", behave);

test("arguments and input arrive untouched, and any exit status is a result", async () => {
  const args = ["-5 degrees", "$(echo no); `echo no` & | > %PATH%", "", "日本語\n'\""];
  const { path, calls } = tool(({ print, exit }) => {
    print("ünï");
    exit(3, "refused");
  });
  const result = await runTool(path, args, { ...PATIENT, stdin: "é\n" });
  expect(result).toMatchObject({ status: 3, stdout: "ünï", stderr: "refused" });
  expect(calls()).toMatchObject([{ args, stdin: "é\n" }]);
});

test("the environment is laid over ours, and undefined takes a variable away", async () => {
  const { path, calls } = tool(() => {});
  await runTool(path, [], { ...PATIENT, env: { ADDED: "yes", HOME: undefined } });
  const [{ env }] = calls();
  expect([env.ADDED, env.HOME, env.PATH]).toEqual(["yes", undefined, process.env.PATH]);
});

test("binary output larger than a pipe comes back whole", async () => {
  const bytes = Uint8Array.from({ length: 3_000_000 }, (_, index) => index % 251);
  const { stdoutBytes } = await runTool("/bin/cat", [], { ...PATIENT, stdin: bytes });
  expect(Buffer.compare(stdoutBytes, bytes)).toBe(0);
});

test("a program may exit without reading its input", async () => {
  const result = await runTool(Bun.which("true"), [], { ...PATIENT, stdin: "x".repeat(3_000_000) });
  expect(result.status).toBe(0);
});

test("input may come in chunks, until the program stops reading, and a failure to make it fails the run", async () => {
  async function* chunks(count, failure) {
    for (let made = 0; made < count; made++) yield new Uint8Array(100_000);
    if (failure) throw failure;
  }
  const fed = (program, stdin) => runTool(Bun.which(program), [], { ...PATIENT, stdin });
  expect((await fed("cat", chunks(30))).stdoutBytes).toHaveLength(3_000_000);
  expect((await fed("true", chunks(Number.POSITIVE_INFINITY))).status).toBe(0);
  await expect(fed("cat", chunks(2, new Error("unreadable")))).rejects.toThrow("unreadable");
});

test("endless output is cut off at the cap", async () => {
  const run = runTool(Bun.which("yes"), [], { ...PATIENT, maxOutputBytes: 1000 });
  await expect(run).rejects.toMatchObject({ code: "limit_exceeded" });
});

test("only the end of a long stderr is kept", async () => {
  const script = "yes progress | head -c 1000000 >&2; printf cause >&2";
  const { stderr } = await runTool("/bin/sh", ["-c", script], PATIENT);
  expect(stderr).toHaveLength(65_536);
  expect(stderr).toEndWith("cause");
});

test("a time-out is an error that names the program", async () => {
  const run = runTool("/bin/sleep", ["300"], { timeoutMs: 50 });
  await expect(run).rejects.toMatchObject({ code: "timeout", message: "sleep did not finish within 0.05 s" });
});

test("an abort stops a program that ignores SIGTERM, and its child, before it returns", async () => {
  const { path, hanging } = tool(({ hang }) => {
    process.on("SIGTERM", () => {});
    return hang();
  });
  const stop = new AbortController();
  const outcome = runTool(path, [], { ...PATIENT, signal: stop.signal }).catch((error) => error);
  const pids = await hanging();
  expect(pids.map(isRunning)).toEqual([true, true]);
  stop.abort("enough");
  expect(await outcome).toBe("enough");
  expect(pids.map(isRunning)).toEqual([false, false]);
});

test("nothing starts once the signal has been aborted", async () => {
  const { path, calls } = tool(() => {});
  await expect(runTool(path, [], { ...PATIENT, signal: AbortSignal.abort("late") })).rejects.toBe("late");
  expect(calls()).toEqual([]);
});

test("a child that the program leaves behind neither holds up the result nor outlives it", async () => {
  const { stdout } = await runTool("/bin/sh", ["-c", "sleep 300 & echo $!"], PATIENT);
  expect(Number(stdout)).toBeGreaterThan(1);
  expect(isRunning(Number(stdout))).toBe(false);
});

test("a script whose interpreter is gone cannot be started", async () => {
  const path = writeFile(join(sandbox().bin, "stale"), "#!/no/such/python\n", { mode: 0o755 });
  await expect(runTool(path, [], PATIENT)).rejects.toMatchObject({
    code: "tool_failed",
    message: "stale could not be started (ENOENT)",
  });
});

test("a Windows npm shim gives way to the script behind it, and any other batch file is refused", () => {
  const { bin } = sandbox();
  const shim = writeFile(
    join(bin, "codex.cmd"),
    'IF EXIST "%dp0%\\node.exe" (\r\n)\r\n"%_prog%"  "%dp0%\\node_modules\\codex\\cli.js" %*\r\n',
  );
  expect(commandBehindShim(shim)).toEqual([Bun.which("node"), join(bin, "node_modules/codex/cli.js")]);
  expect(() => commandBehindShim(writeFile(join(bin, "other.cmd"), "echo %1\r\n"))).toThrow("shell");
});
