import { itemsOf } from "../../www/page/maker/list.js";
import { expect, test } from "../support/node.js";

const ANIMALS = ["cat", "dog", "owl"];

test("a list gives a tile an item, as it was written", () => {
  for (const [text, items] of [
    ["Paris, France\tRome, Italy", ["Paris, France", "Rome, Italy"]],
    ["$500\r\n$1,000\r\n", ["$500", "$1,000"]],
    ['"New\nYork"\t"6"" nail"\nOslo\t\t', ["New York", '6" nail', "Oslo"]],
    ['"To be" or not\nAlas', ['"To be" or not', "Alas"]],
    ["Paris, France", ["Paris, France"]],
    ["1,000,000", ["1,000,000"]],
    ["$500, $1,000, $2,000", ["$500", "$1,000", "$2,000"]],
    ["2,4,8", ["2", "4", "8"]],
    ['"Paris, France", "Rome, Italy", Oslo', ["Paris, France", "Rome, Italy", "Oslo"]],
    ["Paris, France; Rome, Italy; Oslo", ["Paris, France", "Rome, Italy", "Oslo"]],
    ["قط، كلب، أسد", ["قط", "كلب", "أسد"]],
    ["鼠、牛，虎", ["鼠", "牛", "虎"]],
    ["🐜 👩‍🚀 🇫🇷 ❤️", ["🐜", "👩‍🚀", "🇫🇷", "❤️"]],
    ["a big cat", ["a big cat"]],
    ["-1\n-2\n3.5", ["-1", "-2", "3.5"]],
    ["\ufeff1. cat\n\n2. dog\n3) owl", ANIMALS],
    ["•\tcat\r•\tdog\r•\towl", ANIMALS],
    ["cat,\ndog,\nowl", ANIMALS],
    ["cat,dog, owl,\n", ANIMALS],
    ["```csv\ncat,dog,owl\n,,\n```", ANIMALS],
    ["Week 3:\n1. cat\n2. dog\n3. owl", ANIMALS],
    ["No.\tWord\n1\tcat\n2\tdog\n3\towl", ANIMALS],
    ["2\t4\n8\t16", ["2", "4", "8", "16"]],
    ["", []],
  ]) {
    expect(itemsOf(text), text).toEqual(items);
  }
});
