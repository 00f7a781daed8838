/** Makes each result once. Nothing is forgotten, so it is for a few keys, such as languages, or for a short life. */
export function memoized<Key, Result extends object>(make: (key: Key) => Result): (key: Key) => Result {
  const results = new Map<Key, Result>();
  return (key) => {
    let result = results.get(key);
    if (!result) {
      result = make(key);
      results.set(key, result);
    }
    return result;
  };
}
