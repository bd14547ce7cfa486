/** The host's link carries the server's password in its fragment, which browsers send to nobody. */
import { serverPassword } from "../../connection/visits";

function takePassword() {
  const given = new URLSearchParams(location.hash.slice(1)).get("password");
  if (!given) return;
  serverPassword.value = given;
  // The host may well copy this address for a friend.
  history.replaceState(history.state, "", location.pathname + location.search);
}

takePassword();
addEventListener("hashchange", takePassword);
