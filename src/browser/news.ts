/** Fired on the window whenever the server has sent the viewer's counts: their messages may have changed. */
export const NEWS = "latent:news";
