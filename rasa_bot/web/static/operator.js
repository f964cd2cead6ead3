// Signing in and out with the operator token.

import { byId } from "./dom.js";
import { ask, isOperator, Refusal, useToken } from "./server.js";

export function setUpSignIn(changed) {
  const [dialog, field, problem] = ["sign-in", "token", "token-error"].map(byId);

  byId("operator").onclick = () => {
    if (isOperator()) useToken("");
    else dialog.showModal();
    changed();
  };
  byId("cancel").onclick = () => dialog.close();
  dialog.onclose = () => {
    field.value = problem.textContent = "";
  };
  field.form.onsubmit = async (event) => {
    event.preventDefault();
    useToken(field.value.trim());
    try {
      await ask("settings");
      dialog.close();
    } catch (error) {
      useToken("");
      problem.textContent = error instanceof Refusal ? error.message : "The bot can't be reached.";
    }
    changed();
  };
}
