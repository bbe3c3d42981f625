/** Every replay in the history, by its game's id. */
export const storedReplays = (page) =>
  page.evaluate(async () => {
    const settled = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    if (!(await indexedDB.databases()).length) return {};
    const database = await settled(indexedDB.open("fourfall"));
    const store = database.transaction("replays").objectStore("replays");
    const [ids, replays] = await Promise.all([store.getAllKeys(), store.getAll()].map(settled));
    database.close();
    return Object.fromEntries(ids.map((id, index) => [id, replays[index]]));
  });
