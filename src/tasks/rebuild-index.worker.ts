import { parentPort, workerData } from "node:worker_threads";
import { openKv } from "#adapters/platform.ts";
import { catalogs } from "#domain/catalogs.ts";
import { Store } from "#kv/store.ts";
import { IndexDatabase } from "#search/database.ts";
import { rebuild } from "#search/indexer.ts";

export interface RebuildOrder {
  kvLocation: string;
  storeId: string;
  indexPath: string;
}

const { kvLocation, storeId, indexPath }: RebuildOrder = workerData;
const kv = await openKv(kvLocation);
const db = IndexDatabase.open(indexPath);
await rebuild({ db, store: new Store(kv, storeId, () => new Date()), catalogs });
db.close();
kv.close();
parentPort?.postMessage("done");
