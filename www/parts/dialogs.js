import * as dialogs from "../dialogs/index.js";
import { deliver } from "./deliver.js";

deliver("dialogs", dialogs);
