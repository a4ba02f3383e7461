// GCC's trees for Ada have lost some of what the source says. So the plugin reads GNAT's own tree
// just before it is translated, and amends the translation just after.
#ifndef CORDON_ADA_H
#define CORDON_ADA_H

// `assertions` says whether the user's own build enables them: "on", "off" or "unknown". It is
// empty for a unit that is not the user's.
void watch_ada_translation(const char *assertions);

#endif
