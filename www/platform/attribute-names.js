import table from "#attributes";

/**
 * From the table in `crates/app/src/attributes/name.rs`.
 * @param {import("#element").Role[]} roles
 */
export function attributesWith(...roles) {
  return table.filter(([, role]) => roles.includes(role)).map(([name]) => name);
}

export const ATTRIBUTES = table.map(([name]) => name);
