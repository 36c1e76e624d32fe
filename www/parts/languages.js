import translations from "#translations/game";
import { deliver } from "./deliver.js";

deliver("languages", translations);
