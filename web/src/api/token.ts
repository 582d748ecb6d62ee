// The GraphiQL page uses this too. A token lasts as long as the tab. It is no cookie, as a browser
// would send that to every port of this machine, and so to the servers of other accounts.
const KEY = "collegium:token";

export const savedToken = () => sessionStorage.getItem(KEY);

/** The reload drops all that the last token saw. */
export function changeToken(token: string | null) {
  if (token) sessionStorage.setItem(KEY, token);
  else sessionStorage.removeItem(KEY);
  location.reload();
}

/** The token in a link that `collegium serve` printed. */
export const tokenIn = (link: string) => /#token=([\w-]+)/.exec(link)?.[1];

/** Sign in by the page's address, and take the token out of it. Call this before anything reads it. */
export function takeTokenFromLink() {
  const take = () => {
    const token = tokenIn(location.hash);
    if (token) {
      sessionStorage.setItem(KEY, token);
      history.replaceState(null, "", location.pathname);
    }
    return token;
  };
  take();
  // In a tab that has the page open, the link changes only the fragment, and loads nothing.
  addEventListener("popstate", () => take() && location.reload());
}
