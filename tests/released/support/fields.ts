/** Every field of a value with its type, such as `leads[].id: string`. */
function listFields(value, path = "") {
  const type = value === null ? "null" : Array.isArray(value) ? "array" : typeof value;
  const inner =
    type === "array"
      ? value.flatMap((item) => listFields(item, `${path}[]`))
      : Object.entries(type === "object" ? value : {}).flatMap(([name, item]) =>
          listFields(item, path ? `${path}.${name}` : name),
        );
  return [...new Set([`${path || "(whole)"}: ${type}`, ...inner])];
}

/** The released entries that `current` lacks. What is released is a floor, so additions do not count. */
export const findMissing = (released, current) => released.filter((one) => !current.includes(one));

export const findMissingFields = (released, value) => findMissing(released, listFields(value));
