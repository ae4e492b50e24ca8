/** The repository's address, if the build was told it. */
declare const SOURCE_URL: string;

/** Without that address, the command has to be run in a copy of the source. */
export const NEEDS_COPY = !SOURCE_URL;

/** Installs the command line. */
export const INSTALL = `cargo install --locked ${NEEDS_COPY ? "--path crates/cli" : `--git ${SOURCE_URL} gridlatch`}`;
