import wasm from "#element-wasm";
import { deliver } from "./deliver.js";

deliver("wasm", wasm);
