/** Makes the calls in standard input on rows.js, and prints what each `supply` gave. */

import { readFileSync } from "node:fs";
import { createRowStore } from "../../web/js/storage/rows.js";
import { createFakeDatabase, useStorage } from "./fake-storage.js";

const { rows, texts, calls } = JSON.parse(readFileSync(0, "utf8"));
const [database, stores, results] = [createFakeDatabase(), [], []];
const storage = useStorage("localStorage", texts);
for (const row of rows) database.rows.set(row.id, row);

for (const { store, isDown, isFull, method, parameters } of calls) {
  database.failing = isDown ? ["list", "read", "write"] : [];
  storage.limitTo(isFull ? 0 : Infinity);
  stores[store] ??= createRowStore(database, { onWritten() {}, onFailure() {} });
  stores[store].markStale();
  const result = await stores[store][method](...parameters);
  if (result) results.push(result);
  if (result || parameters[0].length > 0) await stores[store].flush();
}
console.log(JSON.stringify(results));
