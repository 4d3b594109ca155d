/** Works out each answer once. A large document says the same things thousands of times. */
export function remembered<Key, Value>(answerFor: (key: Key) => Value): (key: Key) => Value {
  const answers = new Map<Key, Value>();
  return (key) => {
    if (!answers.has(key)) answers.set(key, answerFor(key));
    return answers.get(key) as Value;
  };
}
