import { mkdirSync, mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll } from "vitest";

/**
 * Creates a directory that is removed after the test file's last test. Its name has spaces, to catch quoting errors.
 * `path(name?)` returns a path in it, and `file(content, name?)` writes a file and returns its path. A name that is
 * omitted is a new one.
 */
export function createTempDirectory() {
  const { path: root, remove } = mkdtempDisposableSync(join(tmpdir(), "tallygram test "));
  afterAll(() => remove());
  let nextId = 0;
  const getPath = (name = `${nextId++}`) => join(root, name);
  function writeFile(content, name = `${nextId++}.txt`) {
    const path = getPath(name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    return path;
  }
  return { root, path: getPath, file: writeFile };
}
