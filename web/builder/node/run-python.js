// Runs a Python script in the pinned Pyodide, since bytecode is specific to one Python version.
// Usage: node run-python.js SCRIPT FOLDER [LIBRARY]. The script runs in FOLDER.
import { basename, dirname } from "node:path";
import { loadPyodide } from "pyodide";

const [script, folder, library] = process.argv.slice(2);

try {
  const pyodide = await loadPyodide({
    stdLibURL: library,
    // Without column numbers for tracebacks, the bytecode is smaller.
    env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" },
  });
  pyodide.pyimport("gc").enable();
  pyodide.mountNodeFS("/scripts/job", dirname(script));
  pyodide.mountNodeFS("/job", folder);
  pyodide.FS.chdir("/job");
  pyodide.pyimport("sys").path.insert(0, "/scripts");
  pyodide.pyimport(`job.${basename(script, ".py")}`).main();
} catch (error) {
  // Left uncaught, the error would come with a megabyte of Pyodide's minified source.
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
