import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/shell.css";
import "./styles/cabinet.css";
import { render } from "preact";
import { App } from "./app/app.tsx";
import { keepForOffline } from "./app/offline.ts";
import { reportFailure } from "./ui/notices.tsx";

addEventListener("unhandledrejection", (event) => reportFailure(event.reason));
addEventListener("error", (event) => event.error && reportFailure(event.error));

const root = document.querySelector("#app")!;
root.replaceChildren();
render(<App />, root);
keepForOffline();
