/**
 * The version of saves and recordings. Every earlier one must keep opening: raising it takes a migration
 * in `openEnvelope`, and new fixtures beside those in test/fixtures/v1.
 */
export const FORMAT_VERSION = 1;
