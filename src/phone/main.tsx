// The entry of the page for phones. The room's code follows the `#` in the page's address.

import { render } from 'preact';
import { PhoneSession } from './connection/PhoneSession';
import { readSavedCode } from './connection/savedSeats';
import { Page } from './ui/Page';

const session = new PhoneSession(location.hash.slice(1) || readSavedCode());
// Scanning another room's code at the same address changes only the hash, which would not load the page again.
addEventListener('hashchange', () => location.reload());
document.body.replaceChildren();
render(<Page session={session} />, document.body);
