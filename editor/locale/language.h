/* The user's language. */
#pragma once

/* Call this first. Messages then come in that language, as UTF-8: from the installed translations, or from those in the
 * folder that TILEWRIGHT_LOCALEDIR names. Numbers are read and written as in the C locale, so that files,
 * JSON and plug-ins give the same results everywhere. */
void tw_language_init (void);
