// The key to a deck's page, which follows the # of its address.
import { inTab } from "./storage.js";

if (location.hash.length > 20) inTab.set("key", location.hash.slice(1));

/** A link within the page replaces the address's key, so it is remembered too. */
export const withKey = { Authorization: `Bearer ${inTab.get("key") ?? ""}` };
