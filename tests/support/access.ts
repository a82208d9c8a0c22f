// Rows of statuses for the access table: visitor, candidate, other candidate, owner, other employer, admin.
export const everyone = (status) => Array(6).fill(status);

/** A visitor is refused, and everyone else gets `status`. */
export const signedIn = (status, whenSignedOut = 401) => [whenSignedOut, ...Array(5).fill(status)];

export const ownerOrAdmin = (status, whenSignedOut = 401) => [whenSignedOut, 403, 403, status, 403, status];
export const jobSeekers = (status, whenSignedOut = 401) => [whenSignedOut, status, status, 403, 403, 403];
export const adminOnly = (status, whenSignedOut = 401) => [whenSignedOut, 403, 403, 403, 403, status];

/** Something of `candidate`'s, which is not even known to anyone else. */
export const candidatesOwn = (status, whenSignedOut = 401) => [whenSignedOut, status, 404, 404, 404, 404];
