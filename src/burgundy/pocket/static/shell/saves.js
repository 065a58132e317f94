/**
 * The application's files in IndexedDB. Only the window that opened them last may write: each
 * write looks for its own mark in the same transaction, so two windows never write at once.
 */

import { Trouble } from "./screen.js";
import { STORAGE_NAME } from "./site.js";

/** @typedef {{url: string, html: string, headers: [string, string][]}} Preview */

const BLOCKS = "blocks";
const NOTES = "notes";
const WRITER = "writer";
const PREVIEW = "preview";

/** @param {unknown} error */
export function storageTrouble(error) {
  const isFull = error instanceof Error && error.name === "QuotaExceededError";
  return new Trouble(isFull ? "full" : "refused", error);
}

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(STORAGE_NAME, 1);
    opening.onupgradeneeded = () => {
      opening.result.createObjectStore(BLOCKS);
      opening.result.createObjectStore(NOTES);
    };
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
}

/**
 * @param {IDBTransaction} transaction
 * @returns {Promise<void>}
 */
function finished(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
  });
}

export class Saves {
  #mark = crypto.randomUUID();
  #windows = new BroadcastChannel(STORAGE_NAME);
  /** @type {IDBDatabase | null} */
  #database = null;
  /** @type {Set<IDBTransaction>} */
  #unfinished = new Set();
  #isClosed = false;

  /** @param {() => void} onDisplaced Called when another window has taken the games. */
  constructor(onDisplaced) {
    this.#windows.onmessage = () =>
      this.#change("relaxed", () => {}).catch((error) => {
        if (error.panel === "elsewhere") onDisplaced();
      });
  }

  /** Become the one writer, and read all that is saved. */
  async take() {
    try {
      const transaction = await this.#begin("relaxed");
      transaction.objectStore(NOTES).put(this.#mark, WRITER);
      const preview = transaction.objectStore(NOTES).get(PREVIEW);
      const keys = transaction.objectStore(BLOCKS).getAllKeys();
      const blocks = transaction.objectStore(BLOCKS).getAll();
      await finished(transaction);
      this.#windows.postMessage("taken");
      /** @type {import("../types.js").SavedFiles} */
      const files = new Map();
      for (const [place, key] of keys.result.entries()) {
        const [name] = /** @type {[string, number]} */ (key);
        if (!files.has(name)) files.set(name, []);
        files.get(name)?.push(blocks.result[place]);
      }
      return { files, preview: /** @type {Preview | undefined} */ (preview.result) };
    } catch (error) {
      throw storageTrouble(error);
    }
  }

  /**
   * Store changes, all or none. They are on the disk when this returns.
   * @param {import("../types.js").Change[]} changes
   */
  write(changes) {
    return this.#change("strict", (transaction) => {
      const store = transaction.objectStore(BLOCKS);
      for (const { name, blocks, cutAt } of changes) {
        if (cutAt !== null) store.delete(IDBKeyRange.bound([name, cutAt], [name, Infinity]));
        for (const [number, bytes] of blocks) store.put(bytes, [name, number]);
      }
      transaction.objectStore(NOTES).delete(PREVIEW);
    });
  }

  /**
   * Keep a page to show at the next launch. The next change throws it away.
   * @param {Preview} preview
   */
  keepPreview(preview) {
    return this.#change("relaxed", (transaction) => {
      transaction.objectStore(NOTES).put(preview, PREVIEW);
    });
  }

  /** Let go for good. A page that is frozen in mid-write would keep every other one waiting. */
  close() {
    this.#isClosed = true;
    this.#windows.close();
    for (const transaction of this.#unfinished) {
      try {
        transaction.abort();
      } catch {
        // It is being committed, and needs this page no more.
      }
    }
    this.#database?.close();
  }

  /**
   * @param {IDBTransactionDurability} durability
   * @param {(transaction: IDBTransaction) => void} edit
   */
  async #change(durability, edit) {
    /** @type {Trouble | null} */
    let objection = null;
    try {
      const transaction = await this.#begin(durability);
      const writer = transaction.objectStore(NOTES).get(WRITER);
      writer.onsuccess = () => {
        if (writer.result === this.#mark) return;
        objection = new Trouble(writer.result ? "elsewhere" : "erased");
        transaction.abort();
      };
      try {
        edit(transaction);
      } catch (error) {
        transaction.abort();
        throw error;
      }
      await finished(transaction);
    } catch (error) {
      throw objection ?? storageTrouble(error);
    }
  }

  /** @param {IDBTransactionDurability} durability */
  async #begin(durability) {
    try {
      if (this.#database) return this.#transact(this.#database, durability);
    } catch {
      // Safari closes the connection of a page that has slept, and a new one then works.
    }
    const database = await openDatabase();
    database.onversionchange = () => database.close();
    this.#database = database;
    return this.#transact(database, durability);
  }

  /**
   * @param {IDBDatabase} database
   * @param {IDBTransactionDurability} durability
   */
  #transact(database, durability) {
    if (this.#isClosed) database.close();
    const transaction = database.transaction([BLOCKS, NOTES], "readwrite", { durability });
    this.#unfinished.add(transaction);
    for (const ending of ["complete", "abort"]) {
      transaction.addEventListener(ending, () => this.#unfinished.delete(transaction));
    }
    return transaction;
  }
}
